"""The reviewer's round trip: a workbook and a sheet to sign go out, and decisions come back."""
