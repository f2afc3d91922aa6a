pkg_check_modules(zip REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(expat REQUIRED IMPORTED_TARGET GLOBAL expat)
cursus_part(packs cursus_render cursus_text)
target_link_libraries(cursus_packs PRIVATE PkgConfig::zip PkgConfig::expat)

file(GLOB further_packs CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/rules ${PROJECT_SOURCE_DIR}/rules/*/places.csv)
list(TRANSFORM further_packs REPLACE "/.*" "")
cursus_embed(cursus_packs further_packs ${PROJECT_SOURCE_DIR}/rules ${further_packs})
