# `cmake --install` installs the component "program". The .deb, which scripts/package makes, adds "debian".

include(GNUInstallDirs)
set(CURSUS_MAINTAINER "The Cursus authors <cursus@example.org>" CACHE STRING "Whom the .deb names as its maintainer")
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)

set(written ${PROJECT_BINARY_DIR}/packaging)
install(CODE "
  set(PROGRAM \"$<TARGET_FILE:cursus>\")
  set(SOURCE \"${PROJECT_SOURCE_DIR}\")
  set(OUTPUT \"${written}\")
  set(VERSION ${PROJECT_VERSION})
  set(MAINTAINER \"${CURSUS_MAINTAINER}\")
  include(\"${PROJECT_SOURCE_DIR}/packaging/write.cmake\")" ALL_COMPONENTS)

install(TARGETS cursus)
install(FILES ${written}/cursus.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${written}/cursus.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME cursus)
install(FILES packaging/cursus.service DESTINATION lib/systemd/system)
install(FILES README.md CHANGELOG.md CREDITS.md ${written}/copyright TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES packaging/cursus.toml DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)
# Debian's zsh looks in site-functions under /usr/local, but not under /usr.
install(FILES ${written}/_cursus DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions COMPONENT local)

install(FILES ${written}/_cursus DESTINATION share/zsh/vendor-completions COMPONENT debian EXCLUDE_FROM_ALL)
install(FILES ${written}/changelog.gz TYPE DOC COMPONENT debian EXCLUDE_FROM_ALL)
install(FILES packaging/cursus.toml DESTINATION /etc/cursus COMPONENT debian EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_COMPONENTS_ALL program debian)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT ${CURSUS_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "umpire for wargame campaigns that are played by post")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Players send orders in plain English, by mail or on a web page. At the
deadline Cursus resolves the turn, and mails each player a report with every
roll in it. Battles go to the club's table, or to dice that anyone can check.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION mail)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What no linker sees: the mailed map's typeface, the deadlines' zones, and the roots for mail's TLS.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "adduser, ca-certificates, fonts-dejavu-extra, init-system-helpers (>= 1.52), tzdata")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "caddy | nginx")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${PROJECT_SOURCE_DIR}/packaging/debian/)
include(CPack)
