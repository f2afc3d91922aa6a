#include "web/designer/designer.hpp"
#include "web/topics.hpp"

namespace cursus::web {
namespace {

template <Json (*call)(const Visit&)>
net::Response in_json(const Visit& visit) {
  try {
    return {.content_type = "application/json",
            .body = call(visit).dump(-1, ' ', false, Json::error_handler_t::replace)};
  } catch (const Refusal& refusal) {
    return net::problem(status_for(refusal.cause()), refusal.what());
  }
}

}  // namespace

Topic designer_topic() {
  namespace calls = designer_calls;
  constexpr Who admin = Who::admin;
  // A call is always answered afresh: a save knows by itself when it is a repeat.
  // clang-format off
  return {.pages = {
      {"GET",  "/designer",                        admin, designer_pages::list},
      {"POST", "/designer",                        admin, designer_pages::begin},
      {"POST", "/designer/uploads/piece",          admin, in_json<calls::add_piece>, true},
      {"POST", "/designer/uploads/zip",            admin, in_json<calls::open_zip>, true},
      {"GET",  "/designer/{draft}",                admin, designer_pages::editor},
      {"POST", "/designer/{draft}/bin",            admin, designer_pages::bin},
      {"GET",  "/designer/{draft}/pack.zip",       admin, designer_pages::download},
      {"GET",  "/designer/{draft}/preview.png",    admin, designer_pages::preview},
      {"GET",  "/designer/{draft}/picture/{hash}", admin, designer_pages::picture},
      {"GET",  "/designer/{draft}/files",          admin, in_json<calls::files>},
      {"POST", "/designer/{draft}/files",          admin, in_json<calls::save>, true},
      {"POST", "/designer/{draft}/copy",           admin, in_json<calls::save_as_copy>, true},
      {"GET",  "/designer/{draft}/check",          admin, in_json<calls::check>},
      {"POST", "/designer/{draft}/picture",        admin, in_json<calls::read_picture>, true},
      {"POST", "/designer/{draft}/sheet",          admin, in_json<calls::read_sheet>, true},
      {"POST", "/designer/{draft}/map",            admin, in_json<calls::read_map>, true},
      {"POST", "/designer/{draft}/borders",        admin, in_json<calls::propose_borders>, true},
      {"GET",  "/designer/{draft}/tryout",         admin, in_json<calls::tryout>},
      {"POST", "/designer/{draft}/tryout",         admin, in_json<calls::start_or_stop_tryout>, true},
  }};
  // clang-format on
}

}  // namespace cursus::web
