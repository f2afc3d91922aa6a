#include "cursus/host/draft.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/keyed_dice.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "host/access/players.hpp"
#include "host/calendar/terms.hpp"
#include "host/campaigns/secrets.hpp"

namespace cursus::host {
namespace {

/// Whether a schedule can be read does not depend on the day.
constexpr Time any_time{};

void check_players(const NewCampaign& asked, std::vector<Seat> seats) {
  for (const Seat& seat : asked.bots) require_faction(seats, seat);
  seats.emplace_back(coordinator_seat);
  for (const auto& [seat, address] : asked.players) {
    require_faction(seats, seat);
    check_address(address);
  }
  for (const auto& [seat, name] : asked.player_names) {
    require_faction(seats, seat);
    check_name(name, "A player's name");
  }
  std::map<Seat, std::vector<store::Player>> seated;
  for (const store::Player& partner : asked.partners) {
    require_faction(seats, partner.seat);
    std::vector<store::Player>& people = seated[partner.seat];
    if (people.empty())
      people.push_back(
          {.address = asked.players.contains(partner.seat) ? asked.players.at(partner.seat) : ""});
    check_partner(people, partner);
    people.push_back(partner);
  }
}

/// A rule set would refuse "dedline" too, but could not say what was meant.
void check_spelling(const std::string& key, const Prospectus& prospectus) {
  if (std::ranges::count(prospectus.questions, key, &Field::key) > 0) return;
  std::vector<std::string_view> keys{"digest"};
  for (const Field& question : calendar_questions()) keys.emplace_back(question.key);
  const std::size_t of_the_host = keys.size();
  for (const Field& question : prospectus.questions) keys.emplace_back(question.key);
  const auto meant = key == "schedule"              ? "deadline"
                     : key == "tz" || key == "zone" ? "timezone"
                                                    : nearest(key, keys);
  keys.resize(of_the_host);
  if (!meant || std::ranges::count(keys, *meant) == 0) return;
  throw Refusal(Cause::impossible,
                fmt::format("There is no option {}. Did you mean \"{}\"?", quoted_briefly(key), *meant));
}

void take_host_options(Draft& draft) {
  std::map<std::string, std::string>& options = draft.asked.setup.options;
  const Prospectus prospectus = draft.parsed->prospectus();
  const auto asked = options.find("deadline");
  const std::string usual = draft.asked.solo ? "" : prospectus.schedule;
  draft.calendar = default_calendar(asked == options.end() ? usual : asked->second, draft.asked.zone);
  for (auto& [key, value] : draft.calendar) {
    if (const auto given = options.extract(key)) value = given.mapped();
  }
  Terms().set(draft.calendar, any_time);
  if (const auto given = options.extract("digest")) check_address(draft.digest = given.mapped());
  for (const auto& [key, value] : options) check_spelling(key, prospectus);
}

}  // namespace

void NewCampaign::add_person(const Seat& seat, const std::string& person, const std::string& address) {
  if (players.contains(seat) || player_names.contains(seat)) {
    partners.push_back({.seat = seat, .address = address, .name = person});
    return;
  }
  if (!person.empty()) player_names[seat] = person;
  if (!address.empty() || person.empty()) players[seat] = address;
}

Draft draft_campaign(const RuleSet& rule_set, NewCampaign asked) {
  if (is_blank(asked.name)) throw Refusal(Cause::impossible, "The campaign needs a name.");
  check_name(asked.name, "The campaign's name");
  Draft draft{.asked = std::move(asked), .rules = rule_set.id};
  draft.hidden_secret = new_hidden_secret(draft.asked.seed);
  draft.parsed = rule_set.read_pack(draft.asked.pack);
  take_host_options(draft);
  KeyedDice dice(Secret{}, draft.hidden_secret);
  draft.start = draft.parsed->start(draft.asked.setup, dice);
  check_players(draft.asked, draft.start.game->seats());
  return draft;
}

}  // namespace cursus::host
