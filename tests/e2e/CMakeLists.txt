# These bring the program bytes from outside, so they run under the sanitizers too.
set(also_sanitized e2e_access e2e_backups e2e_bad_input e2e_campaign e2e_club_packs e2e_command_line e2e_http e2e_inbox e2e_limits
    e2e_mail_check e2e_mail_memory e2e_mail_page e2e_mail_providers e2e_own_campaign e2e_proof e2e_saved_files)

# One test for each file, so that ctest can run them side by side.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
foreach(file IN LISTS files)
  string(REGEX REPLACE "^test_(.*)\\.py$" "e2e_\\1" name ${file})
  set(builds optimised)
  if(name IN_LIST also_sanitized)
    list(APPEND builds sanitized)
  endif()
  cursus_python_tests(${name} tests/e2e ${file} ${builds})
endforeach()
