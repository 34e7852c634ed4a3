"""What build.py does. None of this is in the wheel or the site."""
