# A sanitized program is never shipped. The files are one test each, so that ctest can run them side by side.
if(NOT CURSUS_SANITIZE)
  foreach(name IN ITEMS package proxies manual shell)
    cursus_python_tests(packaging_${name} tests/packaging test_${name}.py optimised)
  endforeach()
endif()
