# One test for each file, so that ctest can run them side by side. scripts/test installs what they need.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.test.js)
foreach(file IN LISTS files)
  string(REGEX REPLACE "^(.*)\\.test\\.js$" "browser_\\1" name ${file})
  cursus_test(${name} ON optimised COMMAND node --test ${file} IN ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
