# The first page of an update to a deck.
changes:
  take_out: Take these cards out
  put_in: Put these new cards in
  in_list: These questions are new or corrected
  tests: "{bold}The tests have changed.{/bold} Keep the old marking sheet for papers that show the code {deck.old_test_code}."
