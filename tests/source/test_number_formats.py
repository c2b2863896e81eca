import pytest

from kitpress.source.sheets.formats import UnknownFormatError, numbered_format, shown

# As LibreOffice shows them, without the spaces that only align.
AS_LIBREOFFICE = r"""
0.75 | #\ ?/4 | 3/4
1.5 | #\ ?/4 | 1 2/4
2.5 | #\ ?/? | 2 1/2
0.999 | #\ ?/? | 1
0 | #\ ??/?? | 0
2.5 | ?/? | 5/2
0.25 | #\ ??/100 | 25/100
-1234.5 | #" "?/? | -1234 1/2
1234.567 | #\ ##0.00 | 1 234.57
2.5 | #\ ##0.00 | 2.50
0.25 | #.00 | .25
1 | 0.## | 1
-0.004 | 0.00 | 0.00
12345678 | 0.0,,"M" | 12.3M
1234.567 | #,##0,"K" | 1K
0.25 | 0"%" | 0%
12345678 | ##0.00E+00 | 12.35E+06
0.999 | 0.0E+00 | 1.0E+00
-5 | 0;[Red]0 | 5
-5 | 0.00_);[Red]\(0.00\) | (5.00)
0 | 0;0;"zero" | zero
0 | _-"$"* #,##0.00_-;\-"$"* #,##0.00_-;_-"$"* "-"??_-;_-@_- | $-
-1234.5 | #,##0.00\ [$€-407];[Red]\-#,##0.00\ [$€-407] | -1,234.50 €
0.25 | [<1]0%;0 | 25%
1234.567 | [>=1000]0.0," km";0" m" | 1.2 km
1 | [=1]0" day";0" days" | 1 day
12345678 | [<=9999999]###\-####;\(###\)\ ###\-#### | (1) 234-5678
2.5 | General" kg" | 2.5 kg
38347 | [$-421]d\ mmmm\ yyyy;@ | 26 Desember 2004
38347 | [$-419]d\ mmmm\ yyyy;@ | 26 декабря 2004
38347 | [$-40C]dddd | dimanche
38347 | yyyy"年"m"月"d"日" | 2004年12月26日
45422.3125 | [$-412]AM/PM\ h:mm | 오전 7:30
45422.771234 | h:mm\ AM/PM | 6:30 PM
45422.771234 | mm:ss.00 | 30:34.62
45422.3125 | [h]:mm | 1090135:30
"""


@pytest.mark.parametrize("line", AS_LIBREOFFICE.strip().split("\n"))
def test_numbers_read_as_in_libreoffice(line):
    value, code, text = line.split(" | ")
    assert shown(float(value), code) == text


def test_a_number_that_fails_a_condition_keeps_its_minus_sign():
    assert shown(-5, '[=1]0" degree";0" degrees"') == "-5 degrees"


@pytest.mark.parametrize(
    "code", ["[DBNum1]0", "[$-107041E]d/m/yyyy", "[$-411]ggge", "0.0.0", numbered_format(163)]
)
def test_an_unknown_format_is_not_guessed(code):
    with pytest.raises(UnknownFormatError):
        shown(5, code)
