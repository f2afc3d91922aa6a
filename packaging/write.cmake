# Writes the installed files that are not in the checkout. It runs at each install, so none can be stale.
# cmake/packaging.cmake sets PROGRAM, SOURCE, OUTPUT, VERSION and MAINTAINER.

function(write_output_of file)
  execute_process(COMMAND ${ARGN} OUTPUT_FILE ${OUTPUT}/${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(MAKE_DIRECTORY ${OUTPUT})
write_output_of(cursus.1.gz ${PROGRAM} manual COMMAND gzip -9n)
write_output_of(cursus.bash ${PROGRAM} completion bash)
write_output_of(_cursus ${PROGRAM} completion zsh)
write_output_of(copyright ${CMAKE_COMMAND} -E cat ${SOURCE}/LICENSE ${SOURCE}/CREDITS.md ${SOURCE}/src/text/english/NOTICE)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${OUTPUT}/changelog
     "cursus (${VERSION}) unstable; urgency=medium\n\n  * Version ${VERSION}. CHANGELOG.md has the changes.\n\n -- ${MAINTAINER}  ${now}\n")
write_output_of(changelog.gz gzip -9nc ${OUTPUT}/changelog)
