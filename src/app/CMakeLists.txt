file(GLOB games CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src/games ${PROJECT_SOURCE_DIR}/src/games/*)
list(TRANSFORM games PREPEND cursus_)
cursus_part(app cursus_web cursus_mail cursus_chat ${games} CLI11::CLI11 tomlplusplus::tomlplusplus)
target_compile_definitions(cursus_app PUBLIC CURSUS_VERSION="${PROJECT_VERSION}")

add_executable(cursus main.cpp)
target_include_directories(cursus PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(cursus PRIVATE cursus_app cursus_settings)
set_target_properties(cursus PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
