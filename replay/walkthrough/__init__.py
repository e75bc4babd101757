"""The walkthrough: a deal as a page to step through."""
