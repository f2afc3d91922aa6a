cursus_part(random_play cursus_map_campaign)
target_include_directories(cursus_random_play PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
