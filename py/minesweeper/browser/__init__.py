"""The browser, as the application sees it: requests, tasks, stores and the worker."""
