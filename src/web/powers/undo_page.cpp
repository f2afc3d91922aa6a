// The page that asks before the last entry is undone.

#include "cursus/core/strings.hpp"
#include "cursus/host/rewinds.hpp"
#include "web/powers/powers.hpp"

namespace cursus::web::powers {
namespace {

/// It asks about the entry that is the last now, and says so if that is not the one that was tapped.
net::Response ask_to_undo(const Visit& visit, const std::string& back, const std::string& game_page,
                          std::string error, int status) {
  const auto last = host::last_entry(visit.host, visit.caller, game_page);
  if (!last) throw Refusal(Cause::conflict, error.empty() ? "There is nothing to undo now." : error);
  if (last->name != visit.field("entry")) {
    error = "That is no longer the last entry, so nothing was undone. The last one is below.";
    status = status_for(Cause::conflict);
  }
  return show(visit, {.file = "undo.html",
                      .title = "Undo",
                      .values = {{"entry", last->name},
                                 {"words", last->words},
                                 {"effect", last->effect},
                                 {"warning", host::reopening_warning(visit.host, visit.caller)},
                                 {"back", back},
                                 {"reason", visit.field("reason")},
                                 {"error", error}},
                      .styles = {"powers.css"},
                      .status = status});
}

}  // namespace

net::Response undo(const Visit& visit) {
  std::string back = visit.field("back");
  if (back.empty() || back.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-/") != std::string::npos)
    back = "desk";
  constexpr std::string_view game_pages = "play/";
  const std::string game_page = back.starts_with(game_pages) ? back.substr(game_pages.size()) : "";
  // Only the page that asks has a field for the reason.
  if (visit.fields("reason").empty()) return ask_to_undo(visit, back, game_page, "", 200);
  try {
    const std::string reason = visit.field("reason");
    host::undo(visit.host, visit.caller, visit.field("entry"),
               is_blank(reason) ? host::stock_undo_reason : reason, game_page);
    return redirect(visit, visit.url(back), "Undone, and the players are told.");
  } catch (const Refusal& refusal) {
    return ask_to_undo(visit, back, game_page, refusal.what(), status_for(refusal.cause()));
  }
}

}  // namespace cursus::web::powers
