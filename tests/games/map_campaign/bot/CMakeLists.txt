cursus_tests(bot cursus_random_play OPTIMISED)
