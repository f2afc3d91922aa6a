cursus_tests(tabletop cursus_hannibal cursus_second_punic_war)
target_sources(tabletop_tests PRIVATE ../scenarios/case_file.cpp)
