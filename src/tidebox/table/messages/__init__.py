"""What a page and a table say to each other. The page's types are generated from these.

They ship together with the page, and are no part of the public interface.
"""
