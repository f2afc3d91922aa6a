
#include <fmt/core.h>

#include "cursus/core/labels.hpp"
#include "cursus/host/ending.hpp"
#include "cursus/host/power_table.hpp"
#include "cursus/host/receipt_json.hpp"
#include "cursus/host/rewinds.hpp"
#include "cursus/render/game_page.hpp"
#include "web/pages/orders.hpp"
#include "web/powers/powers.hpp"

namespace cursus::web::powers {
namespace {

Json tiles_json(const std::vector<DeskForm>& forms) {
  Json tiles = Json::array();
  for (const DeskForm& desk : forms) tiles.push_back({{"id", desk.form.id}, {"title", desk.form.title}});
  return tiles;
}

DeskForm form_asked(const Visit& visit) {
  const std::string& id = visit.path.at("form");
  for (DeskForm& desk : id.starts_with(amendment_prefix) ? amendment_forms(visit) : desk_forms(visit)) {
    if (desk.form.id == id) return std::move(desk);
  }
  throw Refusal(Cause::not_found,
                "The desk has no such form, or it is of no use as the campaign now stands.");
}

Entries typed_into(const Visit& visit, const DeskForm& desk) {
  Entries entries;
  for (const Field& field : desk.form.fields) entries[field.key] = visit.field("f." + field.key);
  return entries;
}

/// A page's fields are laid out the same way.
Json fields_json(const Visit& visit, const DeskForm& desk) {
  GamePage game_page;
  game_page.sections.push_back(
      {.forms = {{.id = desk.form.id, .fieldsets = {{.fields = desk.form.fields}}}}});
  const Json json =
      render::game_page_json(game_page, visit.form.empty() ? "" : desk.form.id, typed_into(visit, desk));
  return json.at("sections").at(0).at("forms").at(0).at("fieldsets").at(0).value("fields", Json::array());
}

/// What the coordinator should know of this campaign before using a power.
std::vector<std::string> foresight_for(const Visit& visit, const DeskForm& desk) {
  if (desk.power == "end") return host::foresee_end(visit.host, visit.caller);
  if (desk.power != "rewind" && desk.power != "take-back") return {};
  std::vector<std::string> sentences{host::reopening_warning(visit.host, visit.caller)};
  const auto last = desk.power == "take-back" ? host::last_entry(visit.host, visit.caller) : std::nullopt;
  if (last && (last->ends_turn || visit.situation.over)) sentences.push_back(last->effect);
  std::erase(sentences, "");
  return sentences;
}

net::Response show_form(const Visit& visit, const DeskForm& desk, Json values = Json::object(),
                        int status = 200) {
  values.update({{"id", desk.form.id},
                 {"title", desk.form.title},
                 {"about", desk.form.help},
                 {"warning", desk.warning},
                 {"foresight", foresight_for(visit, desk)},
                 {"button", desk.button},
                 {"fields", fields_json(visit, desk)},
                 {"reason", visit.field("reason")},
                 {"amends", desk.power == "amend"},
                 {"mends", desk.power == "mend"},
                 {"reads_back", desk.power == "orders"}});
  return show(visit, {.file = "power.html",
                      .title = desk.form.title,
                      .values = std::move(values),
                      .styles = {"powers.css", "orders.css"},
                      .status = status});
}

net::Response show_read_back(const Visit& visit, const DeskForm& desk) {
  Receipt receipt = host::read_in_public(visit.host, visit.caller,
                                         {.seat = visit.field("f.seat"), .text = visit.field("f.text")});
  for (Reading& reading : receipt.orders) reading.at_once = false;
  return show_form(visit, desk, {{"read_back", pages::read_back_json(receipt)}});
}

net::Response show_preview(const Visit& visit) {
  const host::Trial trial =
      host::preview(visit.host, visit.caller, {visit.field("reason"), visit.field("turn")});
  return show(visit, {.file = "preview.html",
                      .title = "Preview",
                      .values = {{"trial", trial_values(visit, trial)}},
                      .styles = {"powers.css"}});
}

net::Response carry_out(const Visit& visit, const DeskForm& desk) {
  if (desk.power == "preview") return show_preview(visit);
  Json request = request_from(visit, desk, typed_into(visit, desk));
  if (!visit.field("read").empty()) return show_read_back(visit, desk);
  request["reason"] = visit.field("reason");
  const Json done = host::power_named(desk.power).use(visit.host, visit.caller, request);
  if (desk.power == "orders") {
    const Receipt read = host::read_receipt(Input(done.at("read_in_public"), "The read-back"));
    if (!read.problems.empty())
      return show_form(visit, desk,
                       {{"error", "Entered in part, and the players are told. The problems are below."},
                        {"read_back", pages::read_back_json({.problems = read.problems})}});
  }
  // The link goes in the address, since this browser has lost the desk and a second click must not lose the
  // link.
  if (desk.power == "hand-over")
    return redirect(visit, visit.site_url("handed-over/" + done.at("invitation").get<std::string>()));
  if (desk.power == "unseat" && request.at("seat") == coordinator_seat &&
      request.at("person") == fmt::format("#{}", visit.caller.partner))
    return redirect(visit, visit.site_url(""), "You have left the desk, and the players are told.");
  if (done.contains("invitation"))
    return redirect(visit, visit.url("desk"),
                    "Done, and the players are told. The seat's new link is below, under Seats.");
  return redirect(visit, visit.url("log"), "Done, and the players are told.");
}

}  // namespace

Json desk_card(const Visit& visit) {
  Json values{{"forms", tiles_json(desk_forms(visit))}};
  if (const auto last = host::last_entry(visit.host, visit.caller))
    values["last"] = {{"entry", last->name}, {"words", last->words}};
  return values;
}

net::Response form_page(const Visit& visit) {
  const DeskForm desk = form_asked(visit);
  if (!desk.power.empty()) return show_form(visit, desk);
  const bool mends = desk.form.id == "mend";
  std::vector<DeskForm> forms = amendment_forms(visit);
  std::erase_if(forms, [&](const DeskForm& one) { return one.form.mends != mends; });
  return show(visit, {.file = mends ? "mend.html" : "amend.html",
                      .title = desk.form.title,
                      .values = {{"forms", tiles_json(forms)}},
                      .styles = {"powers.css"}});
}

net::Response use_form(const Visit& visit) {
  const DeskForm desk = form_asked(visit);
  try {
    return carry_out(visit, desk);
  } catch (const Refusal& refusal) {
    return show_form(visit, desk, {{"error", labelled(refusal, desk.form.fields)}},
                     status_for(refusal.cause()));
  }
}

net::Response handed_over(const Visit& visit) {
  const std::string& code = visit.path.at("link");
  const auto link = host::Sessions(visit.host).look_at(code);
  if (!link || !link->invitation || link->holder.seat != coordinator_seat)
    throw Refusal(Cause::not_found, "This link is not known here. Check that it was copied whole.");
  return show(visit, {.file = "handed_over.html",
                      .title = "The desk is handed over",
                      .values = {{"link", link->spent ? "" : visit.full_url("join/" + code)}}});
}

}  // namespace cursus::web::powers
