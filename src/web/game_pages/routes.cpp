#include "web/game_pages/game_pages.hpp"
#include "web/topics.hpp"

namespace cursus::web {

Topic game_pages_topic() {
  using host::Access;
  // clang-format off
  return {
      .api = {{"GET",  "/api/v1/campaigns/{id}/leaflets",           Access::member, game_pages::tabs_for_program},
              {"GET",  "/api/v1/campaigns/{id}/leaflets/{leaflet}", Access::member, game_pages::page_for_program},
              {"GET",  "/api/v1/tools",                             Access::anyone, game_pages::tools_for_program},
              {"POST", "/api/v1/tools/{tool}",                      Access::anyone, game_pages::tool_for_program}},
      .pages = {{"GET",  "/c/{campaign}/{seat}/play/{leaflet}", Who::member, game_pages::page},
                {"POST", "/c/{campaign}/{seat}/play/{leaflet}", Who::actor,  game_pages::answer},
                {"GET",  "/tools",                              Who::anyone, game_pages::tools},
                {"GET",  "/tools/{tool}",                       Who::anyone, game_pages::tool}}};
  // clang-format on
}

}  // namespace cursus::web
