"""A folder of lessons to a static website.

``sources`` finds the files, and ``game_pages`` and ``app_pages`` add pages of their own. Each becomes a ``draft``,
``page_tree`` puts the drafts in order, and ``page_layout`` sets them in the layout. The ``builder`` does all that in
memory, for ``output`` to write or the ``server`` to serve.
"""
