cursus_part(chat cursus_render cursus_text spdlog::spdlog)
target_link_libraries(cursus_chat PRIVATE PkgConfig::curl)
target_compile_definitions(cursus_chat PRIVATE CURSUS_VERSION="${PROJECT_VERSION}")
