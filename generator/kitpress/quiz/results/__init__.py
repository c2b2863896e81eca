"""The results of the before and after tests: entering the answers, and scoring them."""
