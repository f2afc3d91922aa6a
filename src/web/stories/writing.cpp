// The page on which a battle's stories are read, written and taken down.

#include <fmt/core.h>

#include "cursus/render/book.hpp"
#include "cursus/render/photograph.hpp"
#include "cursus/render/picture.hpp"
#include "web/pages/tabletop.hpp"
#include "web/stories/stories.hpp"

namespace cursus::web::stories {
namespace {

Json stories_json(const Visit& visit, const host::ToldBattle& battle) {
  Json values = render::told_battle_json(battle, visit.situation);
  values["files"] = visit.url("chronicle/");
  values["own"] = nullptr;
  if (!battle.may_be_told_by(visit.caller.seat)) return values;
  const store::Story own = battle.story_by(visit.caller.seat);
  values["own"] = render::story_json(own, visit.situation);
  values["own"].update({{"text", own.text}, {"revision", own.revision}, {"taken_down", own.taken_down}});
  return values;
}

std::string address_of_page(const Visit& visit) {
  return visit.url("stories/" + net::percent_encoded(visit.path.at("battle")));
}

/// With `unsaved`, the box has what was posted.
net::Response show_stories(const Visit& visit, std::vector<std::string> errors = {}, int status = 200,
                           bool unsaved = false) {
  const host::Stories stories(visit.host);
  const auto battle = stories.battle(visit.caller, visit.path.at("battle"));
  if (!battle) throw Refusal(Cause::not_found, "This campaign has no such battle.");
  Json values = stories_json(visit, *battle);
  if (unsaved && !values["own"].is_null()) values["own"]["text"] = visit.field("text");
  values.update(
      {{"errors", std::move(errors)},
       {"has_sheet", visit.situation.has_tabletop},
       {"moderates", visit.caller.seat == coordinator_seat},
       {"most", host::photographs_to_a_story},
       {"megabytes", render::most_picture_megabytes},
       {"megapixels", render::most_picture_megapixels},
       {"longest_side", render::longest_side_of_photograph},
       {"used", fmt::format("{:.1f}", static_cast<double>(stories.bytes_used(visit.caller)) / (1U << 20U))},
       {"quota", host::photograph_megabytes_to_a_campaign}});
  return show(visit, {.file = "stories.html",
                      .title = battle->title,
                      .values = std::move(values),
                      .styles = {"stories.css"},
                      .scripts = {"stories.js"},
                      .status = status});
}

}  // namespace

Json of_battle(const Visit& visit) {
  const auto battle = host::Stories(visit.host).battle(visit.caller, visit.path.at("battle"));
  return battle ? stories_json(visit, *battle) : Json();
}

net::Response page(const Visit& visit) { return show_stories(visit); }

net::Response save(const Visit& visit) {
  constexpr int most_revisions = 999'999;
  host::Stories stories(visit.host);
  const std::string& battle = visit.path.at("battle");
  // The page's script has sent the photographs already, and passes on why any was refused.
  std::vector<std::string> refused = visit.fields("refused");
  try {
    stories.write(visit.caller, battle, visit.field("text"),
                  posted_count(visit.field("shown"), "revision", most_revisions));
  } catch (const Refusal& refusal) {
    if (refusal.cause() == Cause::forbidden) throw;
    refused.insert(refused.begin(), refusal.what());
    return show_stories(visit, std::move(refused), status_for(refusal.cause()), true);
  }
  for (const std::string& name : visit.fields("remove")) {
    try {
      stories.remove_photograph(visit.caller, battle, name);
    } catch (const Refusal& refusal) {
      if (refusal.cause() != Cause::not_found) throw;
    }
  }
  if (refused.empty()) return redirect(visit, address_of_page(visit), "Your story is saved.");
  refused.emplace_back("The rest of your story is saved.");
  return show_stories(visit, std::move(refused));
}

net::Response take_photograph(const Visit& visit) {
  try {
    host::Stories(visit.host)
        .add(visit.caller, visit.path.at("battle"),
             render::fresh_photograph(visit.request.body, visit.field("name")));
    return {.content_type = "application/json", .body = "{}"};
  } catch (const Refusal& refusal) {
    // A picture that is refused is an ordinary answer, which the page goes on from.
    if (refusal.cause() == Cause::forbidden || refusal.cause() == Cause::not_found) throw;
    return {.content_type = "application/json", .body = Json{{"refusal", refusal.what()}}.dump()};
  }
}

net::Response take_down(const Visit& visit) {
  host::Stories stories(visit.host);
  const std::string photograph = visit.field("photograph");
  if (photograph.empty()) {
    stories.take_down(visit.caller, visit.path.at("battle"), visit.field("teller"));
  } else {
    stories.remove_photograph(visit.caller, visit.path.at("battle"), photograph);
  }
  return redirect(visit, address_of_page(visit),
                  photograph.empty() ? "The story is taken down." : "The photograph is taken down.");
}

}  // namespace cursus::web::stories
