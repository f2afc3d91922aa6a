# Writes the C++ file for cursus_embed().
file(GLOB_RECURSE names RELATIVE ${FOLDER} ${PATTERNS})
set(entries "")
foreach(name IN LISTS names)
  file(READ ${FOLDER}/${name} hex HEX)
  file(SIZE ${FOLDER}/${name} size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "      {\"${name}\", std::string(\"${escaped}\", ${size})},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"cursus/core/files.hpp\"
namespace cursus::embedded {
const Files& ${FUNCTION}() {
  static const Files files{
${entries}  };
  return files;
}
}
")
