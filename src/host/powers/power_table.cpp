#include "cursus/host/power_table.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "cursus/core/event_json.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/host/mailroom.hpp"
#include "cursus/host/receipt_json.hpp"
#include "cursus/host/rewinds.hpp"
#include "cursus/host/sessions.hpp"
#include "host/calendar/zone.hpp"
#include "host/powers/readdressing.hpp"

namespace cursus::host {
namespace {

Warrant warrant_in(const Input& request) {
  Warrant warrant{.reason = request.text_or("reason", "")};
  if (const auto turn = request.find("turn")) warrant.turn = turn->text();
  return warrant;
}

Person person_in(const Input& request) {
  return {request.text_or("name", ""), request.text_or("address", "")};
}

Json done_json(Host& host, const Done& done) {
  Json json{{"logged", done.logged}, {"turn", done.turn}, {"attempt", done.attempt}};
  if (done.invitation)
    json.update(
        {{"invitation", *done.invitation}, {"link", Sessions(host).site_url() + "join/" + *done.invitation}});
  return json;
}

Json use_amend(Host& host, const Caller& caller, const Input& request) {
  return done_json(host,
                   amend(host, caller, {{"position", request.at("position").json()}}, warrant_in(request)));
}

Json use_mend(Host& host, const Caller& caller, const Input& request) {
  return done_json(host, amend(host, caller, {{"mend", request.at("pack").json()}}, warrant_in(request)));
}

Json use_options(Host& host, const Caller& caller, const Input& request) {
  Json options = Json::object();
  for (const auto& [key, value] : request.at("options").members()) {
    const Json& given = value.json();
    options[key] = given.is_null() ? "none" : given.is_number_integer() ? given.dump() : value.text();
  }
  return done_json(host, amend(host, caller, {{"options", options}}, warrant_in(request)));
}

Json use_join(Host& host, const Caller& caller, const Input& request) {
  const Json correction{{"join", Json::array({request.at("seat").text()})}};
  return done_json(host, amend(host, caller, correction, warrant_in(request), person_in(request)));
}

Json use_orders(Host& host, const Caller& caller, const Input& request) {
  const PhonedOrders orders{request.at("seat").text(), request.at("text").text(), request.flag("at_once")};
  const Warrant warrant{request.text_or("reason", ""), request.at("turn").text()};
  const Receipt read = read_in_public(host, caller, orders);
  Json json = done_json(host, enter_orders(host, caller, orders, warrant));
  json["read_in_public"] = receipt_json(read);
  return json;
}

Json use_preview(Host& host, const Caller& caller, const Input& request) {
  return trial_json(preview(host, caller, warrant_in(request)));
}

Json use_rewind(Host& host, const Caller& caller, const Input& request) {
  RewindRequest asked{.turn = request.at("turn").text(),
                      .from_start = request.flag("from_start"),
                      .reason = request.text_or("reason", "")};
  if (const auto attempt = request.find("attempt"))
    asked.attempt = attempt->number(0, std::numeric_limits<int>::max());
  return done_json(host, rewind(host, caller, asked));
}

Json use_undo(Host& host, const Caller& caller, const Input& request) {
  return done_json(
      host, undo(host, caller, request.at("entry").text(), request.text_or("reason", stock_undo_reason)));
}

Json use_take_back(Host& host, const Caller& caller, const Input& request) {
  return done_json(host, take_back(host, caller, request.at("entry").text(), request.text_or("reason", "")));
}

Json use_replace(Host& host, const Caller& caller, const Input& request) {
  return done_json(
      host, replace_player(host, caller, request.at("seat").text(), person_in(request), warrant_in(request)));
}

Json use_reissue(Host& host, const Caller& caller, const Input& request) {
  Reissue chosen = Reissue::leaked;
  if (const auto how = request.find("how")) {
    chosen = static_cast<Reissue>(how->one_of({"lost", "leaked", "by-hand"}));
  } else {
    host.store().read([&](const store::Reader& reader) {
      if (!sends_mail(reader)) chosen = Reissue::by_hand;
    });
  }
  return done_json(host, reissue_link(host, caller, request.at("seat").text(), chosen, warrant_in(request)));
}

Json use_address(Host& host, const Caller& caller, const Input& request) {
  const Person person{request.text_or("name", ""), request.at("address").text()};
  return done_json(host, mend_address(host, caller, request.at("seat").text(), person, warrant_in(request),
                                      request.text_or("person", "")));
}

Json use_share(Host& host, const Caller& caller, const Input& request) {
  return done_json(
      host, share_seat(host, caller, request.at("seat").text(), person_in(request), warrant_in(request)));
}

Json use_unseat(Host& host, const Caller& caller, const Input& request) {
  return done_json(host, unseat(host, caller, request.at("seat").text(), request.at("person").text(),
                                warrant_in(request)));
}

Json use_hand_over(Host& host, const Caller& caller, const Input& request) {
  return done_json(host, hand_over_desk(host, caller, person_in(request), warrant_in(request)));
}

Json use_end(Host& host, const Caller& caller, const Input& request) {
  return done_json(host, end_campaign(host, caller, warrant_in(request)));
}

Json use_archive(Host& host, const Caller& caller, const Input& request) {
  return done_json(host, set_archived(host, caller, !request.flag("restore"), warrant_in(request)));
}

Json use_erase(Host& host, const Caller& caller, const Input& request) {
  return done_json(host, erase_person(host, caller, request.at("seat").text(), request.flag("former"),
                                      warrant_in(request), request.text_or("person", "")));
}

std::vector<Power> all_powers() {
  using enum Power::Parameter::Kind;
  const Power::Parameter turn{"turn", text, "The turn being played; any other is refused"};
  const Power::Parameter seat{"seat", text, "A faction's id"};
  const Power::Parameter name{"name", text, "The newcomer's name"};
  const Power::Parameter address{"address", text, "The newcomer's mail address"};
  const Power::Parameter entry{"entry", text, "The entry's name, as \"entries\" lists it"};
  const Power::Parameter any_seat{"seat", text, "A faction's id, or coordinator"};
  const Power::Parameter person{"person", text, "The name or address of one of those who share the seat"};
  // clang-format off
  return {
      {"amend", "Correct the position", {{"position", object, "What to change"}, turn}, use_amend},
      {"mend", "Change a name, a border or a cost in the pack", {{"pack", object, "What to change"}, turn}, use_mend},
      {"options", "Change options", {{"options", pairs, "An option and its new value"}, turn}, use_options},
      {"join", "Seat a faction that joins late", {seat, name, address, turn}, use_join},
      {"orders", "Enter orders for a player",
       {seat, turn, {"text", text, "The orders"}, {"at_once", flag, "Leave the sealed sheet alone"}}, use_orders},
      {"preview", "Play the turn with throw-away dice; the players are told", {turn}, use_preview},
      {"rewind", "Play a turn again, with new dice",
       {{"turn", text, "The turn to go back to"}, {"from_start", flag, "Also drop what was done during it"},
        {"attempt", number, "Its attempt; any other is refused"}}, use_rewind},
      {"undo", "Take back the last entry; a turn that reopens has new dice", {entry}, use_undo},
      {"take-back", "Take back an earlier entry of this turn, such as a result", {entry}, use_take_back},
      {"replace", "Give a seat to a new player", {seat, name, address, turn}, use_replace},
      {"share", "Add a person to a seat, or a second coordinator", {any_seat, name, address}, use_share},
      {"unseat", "Take one person out of a seat that is shared", {any_seat, person}, use_unseat},
      {"reissue", "Give a player a new link",
       {seat, {"how", text, "lost, leaked (the default) or by-hand (the only way with no mail server)"}}, use_reissue},
      {"address", "Change a player's mail address",
       {any_seat, person, {"address", text, "The right address"},
        {"name", text, "The right name, if that is wrong too"}}, use_address},
      {"hand-over", "Give the desk to a new coordinator", {name, address}, use_hand_over},
      {"end", "End the campaign; whoever leads wins", {turn}, use_end},
      {"archive", "Put away a campaign that is over", {{"restore", flag, "Take it out again"}}, use_archive},
      {"erase", "Erase a person's name and address",
       {any_seat, person, {"former", flag, "Those who held it before"}}, use_erase},
  };
  // clang-format on
}

}  // namespace

Json Power::use(Host& host, const Caller& caller, const Json& request) const {
  require(caller, Access::coordinator);
  const Input input(request, "The request");
  std::vector<std::string_view> keys{"reason"};
  for (const Parameter& parameter : parameters) keys.push_back(parameter.key);
  input.only(keys);
  return answer(host, caller, input);
}

const std::vector<Power>& powers() {
  static const std::vector<Power> table = all_powers();
  return table;
}

const Power& power_named(std::string_view name) {
  const auto found = std::ranges::find(powers(), name, &Power::name);
  if (found != powers().end()) return *found;
  throw Refusal(Cause::not_found, fmt::format("The coordinator has no power {}.", quoted_briefly(name)));
}

Json trial_json(const Trial& trial) {
  Json json{{"turn", trial.turn},
            {"events", Json::array()},
            {"state", trial.state},
            {"winners", trial.winners},
            {"receipts", Json::object()}};
  for (const Event& event : trial.scene.events) json["events"].push_back(event_json(event));
  for (const auto& [seat, receipt] : trial.receipts) json["receipts"][seat] = receipt_json(receipt);
  return json;
}

Json log_json(Host& host, const Caller& caller) {
  Json entries = Json::array();
  for (const LogEntry& entry : public_log(host, caller)) {
    entries.push_back({{"turn", entry.turn},
                       {"time", iso_time(entry.time)},
                       {"kind", entry.kind},
                       {"text", entry.deed},
                       {"reason", entry.reason},
                       {"taken_back", entry.taken_back}});
  }
  return {{"log", std::move(entries)}};
}

Json entries_json(Host& host, const Caller& caller) {
  Json entries = Json::array();
  const std::string warning = reopening_warning(host, caller);
  for (const LastEntry& entry : recent_entries(host, caller)) {
    entries.push_back({{"entry", entry.name}, {"text", entry.words}, {"ends_turn", entry.ends_turn}});
    if (!warning.empty()) entries.back()["warning"] = warning;
  }
  return {{"entries", std::move(entries)}};
}

}  // namespace cursus::host
