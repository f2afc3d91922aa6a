# A part is a folder of src/ or tests/ with a CMakeLists.txt. It owns every .cpp below it that no deeper part owns.

add_library(cursus_settings INTERFACE)
# Designated initialisers leave fields out on purpose, so that one warning of -Wextra is off.
set(cursus_warnings
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
  -Wimplicit-fallthrough -Wformat=2 -Wno-missing-field-initializers)
target_compile_options(cursus_settings INTERFACE ${cursus_warnings} $<$<BOOL:${CURSUS_WERROR}>:-Werror>)
# It takes any reference that a call returns to be into a temporary argument, such as an Input, which is a view.
# AddressSanitizer finds the real ones.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  target_compile_options(cursus_settings INTERFACE -Wno-dangling-reference)
endif()

function(add_parts)
  foreach(list_file IN LISTS ARGN)
    get_filename_component(folder ${list_file} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()

function(find_own_sources result)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  file(GLOB_RECURSE deeper_parts */CMakeLists.txt)
  foreach(list_file IN LISTS deeper_parts)
    get_filename_component(folder ${list_file} DIRECTORY)
    file(GLOB_RECURSE theirs ${folder}/*.cpp)
    list(REMOVE_ITEM sources ${theirs})
  endforeach()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Gives scripts/lint one file that includes all of a part's sources, so that the libraries' headers are read
# once a part. The static analyzer looks into included files only if that file's name has "UnifiedSource".
function(unify_for_lint target)
  if(NOT CURSUS_LINT)
    return()
  endif()
  file(RELATIVE_PATH part ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "-" part ${part})
  set(unified ${PROJECT_BINARY_DIR}/unified/UnifiedSource-${part}.cpp)
  list(TRANSFORM ARGN REPLACE "(.+)" "#include \"\\1\"  // NOLINT(bugprone-suspicious-include)\n")
  file(WRITE ${unified} ${ARGN})
  add_library(${target}_unified OBJECT EXCLUDE_FROM_ALL ${unified})
  target_include_directories(${target}_unified PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
  target_compile_definitions(${target}_unified PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
  # g++ compiles few of the tests in CI, so their warnings come from here. Its -Wconversion lets signs change,
  # and Clang finds a deprecated call inside its library's std::stable_sort.
  if(part MATCHES "^tests-")
    target_compile_options(${target}_unified PRIVATE ${cursus_warnings} -Wno-sign-conversion
                           -Wno-deprecated-declarations)
  endif()
endfunction()

# cursus_part(NAME library...) makes the library cursus_NAME. A main.cpp is left out of it.
function(cursus_part name)
  find_own_sources(sources)
  unify_for_lint(cursus_${name} ${sources})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(cursus_${name} STATIC ${sources})
  target_include_directories(cursus_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(cursus_${name} PUBLIC ${ARGN} PRIVATE cursus_settings)
endfunction()

function(add_test_program target)
  find_own_sources(sources)
  unify_for_lint(${target} ${sources})
  add_executable(${target} ${sources})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${target} PRIVATE CURSUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${target} PRIVATE ${ARGN} cursus_settings)
endfunction()

# cursus_benchmarks(NAME library...) makes the Google Benchmark program NAME_benchmarks. ctest does not run
# it. The library's main() serves unless the folder has its own.
function(cursus_benchmarks name)
  add_test_program(${name}_benchmarks ${ARGN} benchmark::benchmark_main)
endfunction()

# cursus_embed(TARGET FUNCTION FOLDER [subfolder...]) compiles a folder's files into the target, as
# `const cursus::Files& cursus::embedded::FUNCTION()`. If subfolders are named, it takes only theirs.
function(cursus_embed target function folder)
  set(patterns ${folder}/*)
  if(ARGN)
    list(TRANSFORM ARGN REPLACE "(.+)" "${folder}/\\1/*" OUTPUT_VARIABLE patterns)
  endif()
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DFOLDER=${folder} "-DPATTERNS=${patterns}" -DOUTPUT=${output}
            -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
