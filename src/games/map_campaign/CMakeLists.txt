cursus_part(map_campaign cursus_tabletop cursus_text cursus_core)
cursus_embed(cursus_map_campaign pack_250bc ${PROJECT_SOURCE_DIR}/rules/250bc)
