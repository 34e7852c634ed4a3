"""Deals boards, including ones that logic alone can clear. Start at `deal.deal_in_stages`."""
