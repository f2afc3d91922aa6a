cursus_tests(rome_expands cursus_rome_expands ALSO_OPTIMISED)
target_sources(rome_expands_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests/scenarios/case_file.cpp)
