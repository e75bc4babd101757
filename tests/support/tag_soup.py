"""HTML as people leave it."""

import re

UNTIDY = [
    *re.findall("<.*?>", "<p><div><b><i><s><del><sup><span><font><li><ul><table><tr><td><h2><pre><br><hr><a><code>"),
    *re.findall("<.*?>", "</p></div></b></i></span></li></ul></table></tr></td></h2></pre></a></body></html></br>"),
    "<p>note<sup>1</p>",
    "<svg><title/></svg>",
    "<svg><title>icon</title><path d='M0 0'/></svg>",
    "<div/>",
    '<a title="a>b">',
    "<img src=a.png>",
    "<!-- note -->",
    "<!-->",
    "<![if !supportLists]>",
    "<?php echo 1 ?>",
    "</font size=2>",
    "<script>if (a<b) write('<p>')</script>",
    "<style>p>b {}</style>",
    "<s>old</s>",
    "a < b",
    "R&D &amp; &copy &#x17e;",
]
