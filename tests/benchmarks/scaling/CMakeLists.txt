# It replaces operator new, as the sanitizers do.
if(NOT CURSUS_SANITIZE)
  add_test_program(reader_scaling cursus_app)
  add_dependencies(optimised_tests reader_scaling)
endif()
