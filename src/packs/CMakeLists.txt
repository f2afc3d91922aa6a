pkg_check_modules(zip REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(expat REQUIRED IMPORTED_TARGET GLOBAL expat)
cursus_part(packs cursus_render cursus_text)
target_link_libraries(cursus_packs PRIVATE PkgConfig::zip PkgConfig::expat)
