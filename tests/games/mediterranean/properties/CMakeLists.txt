cursus_tests(properties cursus_random_play LONG RandomGames.* Fairness.* Odds.*)
