cursus_part(web cursus_designer cursus_net cursus_text)
cursus_embed(cursus_web web_assets ${CMAKE_CURRENT_SOURCE_DIR}/assets)
cursus_embed(cursus_web web_templates ${CMAKE_CURRENT_SOURCE_DIR}/templates)
cursus_embed(cursus_web manual ${PROJECT_SOURCE_DIR}/docs player coordinator pictures)
