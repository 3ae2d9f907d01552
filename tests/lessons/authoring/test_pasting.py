import pytest

from lessons.authoring.pasting import pasted_markdown

WORD = """<html><head><style>td {color: red}</style></head><body><!--StartFragment--><table class=MsoTableGrid>
<tr><td><p class=MsoNormal><b>Land</b><o:p></o:p></p></td><td><p>Stadt&nbsp;</p></td></tr>
<tr><td><p>Italien</p></td><td><p>[[Rom]]</p></td></tr></table><!--EndFragment--></body></html>"""


@pytest.mark.parametrize(("html", "text"), [(WORD, ""), ("", "Land\tStadt\r\nItalien\t[[Rom]]\r\n")])
def test_word_and_a_spreadsheet_give_the_same_table(html, text):
    assert pasted_markdown(html, text) == "| Land | Stadt |\n|---|---|\n| Italien | [[Rom]] |\n"


def test_merged_cells_keep_the_others_in_their_columns():
    html = "<table><tr><td colspan=2>a<td>b<tr><td rowspan=2>c<td>d<td>e<tr><td>f<td>g</table>"

    assert pasted_markdown(html, "") == "| a |  | b |\n|---|---|---|\n| c | d | e |\n|  | f | g |\n"


def test_signs_and_line_breaks_in_a_cell_mean_themselves():
    assert pasted_markdown("", 'a\tb\n2*3|4\t"5$\nmehr"\n').endswith("| 2\\*3\\|4 | 5\\$<br>mehr |\n")


@pytest.mark.parametrize("text", ["def f():\n\treturn 1\n", "\ta = 1\n\tb = 2\n", "ein\tWort\n"])
def test_code_with_tabs_is_no_table(text):
    assert pasted_markdown("", text) == ""
