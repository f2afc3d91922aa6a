# What ctest runs. Any build has every test, but scripts/test runs only those that have a label: "sanitized" in the
# build under the sanitizers, and "optimised" in the one that users get.

# The test programs that the optimised build needs for its share.
add_custom_target(optimised_tests)

# cursus_test(NAME ON optimised|sanitized... COMMAND word... [IN FOLDER])
function(cursus_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" IN "ON;COMMAND")
  set(environment CURSUS=${PROJECT_BINARY_DIR}/cursus)
  set(label optimised)
  if(CURSUS_SANITIZE)
    set(label sanitized)
    # One ctest reads both builds, and would mix up the properties of two tests with one name.
    string(APPEND name _sanitized)
    # Instrumented code is ten times slower.
    list(APPEND environment CURSUS_KILLS=10 CURSUS_ROME_GAMES=30)
  endif()
  add_test(NAME ${name} COMMAND ${test_COMMAND} WORKING_DIRECTORY ${test_IN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
  if(label IN_LIST test_ON)
    set_tests_properties(${name} PROPERTIES LABELS ${label})
  endif()
endfunction()

# cursus_tests(NAME library... [LONG pattern...] [OPTIMISED|ALSO_OPTIMISED]) makes the GoogleTest program NAME_tests, which runs under
# the sanitizers. Tests that play whole games take minutes there, and run optimised instead: the LONG ones, which are
# NAME_long, or all of them.
function(cursus_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 tests "OPTIMISED;ALSO_OPTIMISED" "" LONG)
  add_test_program(${name}_tests ${tests_UNPARSED_ARGUMENTS} GTest::gmock_main)
  # The assertions' templates take long to optimise, and little of a test's time is spent in them.
  target_compile_options(${name}_tests PRIVATE $<$<CONFIG:Release>:-O1>)

  set(command ${name}_tests --gtest_brief=1)
  set(builds sanitized)
  if(tests_OPTIMISED)
    set(builds "")
  endif()
  if(tests_LONG OR tests_OPTIMISED OR tests_ALSO_OPTIMISED)
    add_dependencies(optimised_tests ${name}_tests)
    # It is compiled anyway, and the rest takes moments.
    list(APPEND builds optimised)
  endif()
  if(tests_LONG)
    list(JOIN tests_LONG : long)
    cursus_test(${name}_long ON optimised COMMAND ${command} --gtest_filter=${long} IN ${CMAKE_CURRENT_BINARY_DIR})
    list(APPEND command --gtest_filter=-${long})
  endif()
  cursus_test(${name} ON ${builds} COMMAND ${command} IN ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

# cursus_python_tests(NAME FOLDER PATTERN optimised|sanitized...) has ctest run a folder's unittest files.
function(cursus_python_tests name folder pattern)
  cursus_test(${name} ON ${ARGN} COMMAND ${CURSUS_PYTHON} -B -m unittest discover -s ${folder} -p ${pattern}
              IN ${PROJECT_SOURCE_DIR})
endfunction()
