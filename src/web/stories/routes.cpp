#include "cursus/host/chronicles.hpp"
#include "cursus/host/sessions.hpp"
#include "web/api.hpp"
#include "web/stories/stories.hpp"
#include "web/topics.hpp"

namespace cursus::web {
namespace {

net::Response show_publication(const Call& call) {
  const auto page = host::Chronicles(call.host).page(call.caller);
  return api::ok({{"public", page.has_value()},
                  {"url", page ? Json(host::Sessions(call.host).site_url() + *page) : Json()}});
}

net::Response set_publication(const Call& call) {
  const api::Body body(call, {"public"});
  host::Chronicles(call.host).set_public(call.caller, body->at("public").flag());
  return show_publication(call);
}

net::Response list_stories(const Call& call) {
  Json battles = Json::array();
  for (const host::ToldBattle& battle : host::Stories(call.host).battles(call.caller)) {
    Json stories = Json::array();
    for (const store::Story& story : battle.stories) {
      if (story.text.empty() && story.photographs.empty()) continue;
      stories.push_back({{"seat", story.seat},
                         {"paragraphs", host::paragraphs_of(story.text)},
                         {"photographs", story.photographs.size()}});
    }
    battles.push_back({{"id", battle.id},
                       {"title", battle.title},
                       {"turn", battle.turn},
                       {"sides", battle.sides},
                       {"stories", std::move(stories)}});
  }
  return api::ok({{"battles", std::move(battles)}});
}

net::Response write_story(const Call& call) {
  const api::Body body(call, {"text"});
  host::Stories(call.host).write(call.caller, call.path.at("battle"), body->at("text").text(), std::nullopt);
  return list_stories(call);
}

}  // namespace

Topic stories_topic() {
  using host::Access;
  // clang-format off
  return {
      .api = {{"GET", "/api/v1/campaigns/{id}/chronicle",        Access::member,      show_publication},
              {"PUT", "/api/v1/campaigns/{id}/chronicle",        Access::coordinator, set_publication},
              {"GET", "/api/v1/campaigns/{id}/stories",          Access::member,      list_stories},
              {"PUT", "/api/v1/campaigns/{id}/stories/{battle}", Access::actor,       write_story}},
      .pages = {{"GET",  "/c/{campaign}/{seat}/stories/{battle}",            Who::member,      stories::page},
                {"POST", "/c/{campaign}/{seat}/stories/{battle}",            Who::actor,       stories::save},
                {"POST", "/c/{campaign}/{seat}/stories/{battle}/photograph", Who::actor,       stories::take_photograph, true},
                {"POST", "/c/{campaign}/{seat}/stories/{battle}/take-down",  Who::coordinator, stories::take_down},
                {"GET",  "/c/{campaign}/{seat}/chronicle",                   Who::member,      stories::chronicle},
                {"POST", "/c/{campaign}/{seat}/chronicle",                   Who::coordinator, stories::publish},
                {"GET",  "/c/{campaign}/{seat}/chronicle/{file}",            Who::member,      stories::chronicle_file},
                {"GET",  "/c/{campaign}/{seat}/chronicle.zip",               Who::member,      stories::download},
                {"GET",  "/chronicle/{campaign}/{link}",                     Who::anyone,      stories::published},
                {"GET",  "/chronicle/{campaign}/{link}/{file}",              Who::anyone,      stories::published_file}},
      .desk = stories::desk_card};
  // clang-format on
}

}  // namespace cursus::web
