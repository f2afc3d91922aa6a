# These do the same thing hundreds of times, which under the sanitizers takes minutes and shows nothing new.
set(optimised_only e2e_allowances e2e_fairness e2e_mail_kills)

# One test for each file, so that ctest can run them side by side.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
foreach(file IN LISTS files)
  string(REGEX REPLACE "^test_(.*)\\.py$" "e2e_\\1" name ${file})
  set(builds optimised)
  if(NOT name IN_LIST optimised_only)
    list(APPEND builds sanitized)
  endif()
  cursus_python_tests(${name} tests/e2e ${file} ${builds})
endforeach()
