// Each power as a form, in a coordinator's words.

#include <algorithm>

#include <fmt/core.h>

#include "cursus/host/bots.hpp"
#include "cursus/host/mailroom.hpp"
#include "cursus/host/powers.hpp"
#include "cursus/host/rewinds.hpp"
#include "web/powers/powers.hpp"

namespace cursus::web::powers {
namespace {

using Offers = std::vector<Field::Choice>;

Field one_of(std::string key, std::string label, Offers choices, std::string help = "") {
  return {std::move(key), std::move(label), Field::Kind::choice, "", std::move(choices), std::move(help)};
}

Field faction_among(const std::vector<Banner>& factions) {
  Offers choices;
  // None is chosen to begin with, so that a hurried tap replaces nobody.
  if (factions.size() > 1) choices.push_back({"", "Choose one"});
  for (const Banner& faction : factions) choices.push_back({faction.seat, faction.name});
  return one_of("seat", "Faction", std::move(choices));
}

Field faction_in_play(const Visit& visit) {
  std::vector<Banner> factions = visit.situation.factions;
  const std::vector<Seat> bots = host::bot_roster(visit.host, visit.caller).seats;
  for (Banner& faction : factions) {
    if (std::ranges::count(bots, faction.seat) > 0) faction.name += " (bot)";
  }
  return faction_among(factions);
}

Field way_to_reissue(const Visit& visit) {
  if (!host::Mailroom(visit.host).sends()) {
    return one_of("how", "What to do", {{"by-hand", "End it, and give me a new one"}},
                  "This server sends no mail, so you pass the new link on yourself, and the log says so.");
  }
  return one_of("how", "What happened",
                {{"lost", "It is lost: mail them a new one"},
                 {"leaked", "Someone else has it: end it, and mail a new one"},
                 {"by-hand", "Mail will not do: end it, and give me a new one"}},
                "A mailed link never passes through your hands. If you take one, the log says so.");
}

bool is_shared(const host::DeskChoices& desk, const store::Player& person) {
  return std::ranges::count(desk.players, person.seat, &store::Player::seat) > 1;
}

/// "rome", or "rome/#1" for one of several. request_from() parts it again.
std::string value_for(const host::DeskChoices& desk, const store::Player& person) {
  return is_shared(desk, person) ? fmt::format("{}/#{}", person.seat, person.partner) : person.seat;
}

std::string called(const store::Player& person) { return person.name.empty() ? person.address : person.name; }

Field one_who_shares(const Visit& visit, const host::DeskChoices& desk) {
  Offers people;
  for (const store::Player& person : desk.players) {
    if (!is_shared(desk, person)) continue;
    if (people.empty()) people.push_back({"", "Choose one"});
    people.push_back(
        {value_for(desk, person), fmt::format("{}: {}", visit.situation.name_of(person.seat),
                                              called(person).empty() ? "no name" : called(person))});
  }
  return one_of("seat", "Person", std::move(people));
}

Field seat_or_desk(const Visit& visit) {
  Field field = faction_in_play(visit);
  field.label = "Seat";
  field.choices.push_back({Seat(coordinator_seat), "The desk, as another coordinator"});
  return field;
}

std::vector<Field> address_fields(const Visit& visit, const host::DeskChoices& desk) {
  Offers seats{{"", "Choose one"}};
  for (const store::Player& player : desk.players) {
    const std::string unmailed = is_shared(desk, player) && !player.name.empty() ? player.name : "no address";
    seats.push_back(
        {value_for(desk, player), fmt::format("{}: {}", visit.situation.name_of(player.seat),
                                              player.address.empty() ? unmailed : player.address)});
  }
  return {one_of("seat", "Seat", std::move(seats)),
          {.key = "address", .label = "The right address", .kind = Field::Kind::text},
          {.key = "name",
           .label = "The right name",
           .kind = Field::Kind::text,
           .help = "Leave it empty to keep the name."}};
}

std::vector<Field> with_person(std::vector<Field> fields) {
  fields.push_back({.key = "name", .label = "The newcomer's name", .kind = Field::Kind::text});
  fields.push_back({.key = "address",
                    .label = "Their mail address",
                    .kind = Field::Kind::text,
                    .help = "Without one, you pass their link on yourself."});
  return fields;
}

std::vector<Field> option_fields(const host::DeskChoices& desk) {
  std::vector<Field> fields = desk.questions;
  for (Field& field : fields) {
    field.value = desk.options.at(field.key);
    if (field.kind == Field::Kind::date) field.help += " Write it like 2027-12-31.";
    // "none" is typed where a number or a date would be.
    if (field.kind != Field::Kind::choice) field.kind = Field::Kind::text;
  }
  return fields;
}

Field rewind_points(const Visit& visit) {
  const host::Situation& now = visit.situation;
  const std::vector<host::Step> steps = host::Archive(visit.host).steps(visit.caller);
  Offers points;
  for (auto step = steps.rbegin(); step != steps.rend() && !step->turn.empty(); ++step) {
    points.push_back({"end/" + step->turn, step->title + ": just before it was resolved"});
    points.push_back({"start/" + step->turn, step->title + ": its start"});
  }
  points.insert(points.begin() + (points.empty() ? 0 : 1),
                {"start/" + now.turn, now.turn_title + ": its start"});
  return one_of("to", "Go back to", std::move(points),
                "Going back to a turn's start also drops what was done during it, such as results.");
}

Field recent_entry(const Visit& visit) {
  Offers entries;
  for (const host::LastEntry& entry : host::recent_entries(visit.host, visit.caller))
    entries.push_back({entry.name, entry.words});
  return one_of("entry", "Entry", std::move(entries), "The newest is first.");
}

Field known_person(const Visit& visit, const host::DeskChoices& desk) {
  Offers people{{"", "Choose one"}};
  for (const store::Player& player : desk.players) {
    if (!called(player).empty())
      people.push_back({"now/" + value_for(desk, player),
                        fmt::format("{}: {}", visit.situation.name_of(player.seat), called(player))});
  }
  for (const store::Player& player : desk.former_players) {
    if (people.back().value != "former/" + player.seat)
      people.push_back({"former/" + player.seat, visit.situation.name_of(player.seat) + ", formerly"});
    people.back().words += (people.back().words.ends_with(", formerly") ? ": " : " and ") + called(player);
  }
  if (people.size() == 1) people.clear();
  return one_of("who", "Person", std::move(people));
}

std::vector<DeskForm> forms_in_play(const Visit& visit, const host::DeskChoices& desk) {
  const Field faction = faction_in_play(visit);
  std::vector<Field> phoned{faction, {.key = "text", .label = "Their orders", .kind = Field::Kind::lines}};
  if (visit.situation.has_sheets) {
    phoned.push_back(one_of(
        "at_once", "These are",
        {{"", "Their whole sheet for this turn"}, {"yes", "Something that acts at once, such as a result"}},
        "A sheet replaces any that they have sent."));
  }
  return {
      {{"amend", "Amend the position"}},
      {{"mend", "Mend the pack"}},
      {{"orders", "Enter a player's orders",
        "For someone who has phoned them in. The receipt goes to the player, because it holds their secrets.",
        phoned},
       "orders",
       "Enter the orders"},
      {{"preview", "Preview the turn",
        "Plays the sealed orders with throw-away dice, and shows you the public outcome. Nothing in the game "
        "changes."},
       "preview",
       "Preview, and tell the players",
       "This shows you what the players have ordered, so they are all told."},
      {{"options", "Change an option", "A change holds from now on. Write \"none\" to lift a limit.",
        option_fields(desk)},
       "options",
       "Change"},
      {{"replace", "Replace a player",
        "The newcomer gets a link and a brief. Orders that the last player has sent are shown to them, and "
        "do not run.",
        with_person({faction})},
       "replace",
       "Replace the player",
       "The last player's links and private address end at once, and they are told. So it is for all who "
       "share the seat."},
      {{"join", "Seat a latecomer", "For a faction that was left out at the start.",
        with_person({faction_among(desk.latecomers)})},
       "join",
       "Seat the faction"},
      {{"end", "End the campaign", "Whoever leads now wins."},
       "end",
       "End the campaign",
       "The hidden dice are revealed, so every secret can be worked out."},
  };
}

std::vector<DeskForm> forms_at_any_time(const Visit& visit, const host::DeskChoices& desk) {
  return {
      {{"take-back",
        "Take back a result",
        "For a result that was wrong, or any other entry of this turn. Take back the report, and the battle "
        "is open "
        "to be reported again. What came afterwards stays, if it still can. For an earlier turn, rewind "
        "first.",
        {recent_entry(visit)}},
       "take-back",
       "Take it back"},
      {{"rewind",
        "Rewind a turn",
        "The turn is played again with its sealed orders as they were, and new dice. Nothing is erased.",
        {rewind_points(visit)}},
       "rewind",
       "Rewind",
       "The players cannot unlearn what they have seen. Orders for the turns after it are dropped."},
      {{"share", "Share a seat, or the desk",
        "Each person has their own link, and gets all of the seat's mail. Any of them can act for it.",
        with_person({seat_or_desk(visit)})},
       "share",
       "Add the person"},
      {{"unseat",
        "Take out one who shares",
        "The others keep the seat, with its orders and its letters.",
        {one_who_shares(visit, desk)}},
       "unseat",
       "Take the person out",
       "Their links end at once, and they are told."},
      {{"reissue", "Reissue a link", "", {faction_in_play(visit), way_to_reissue(visit)}},
       "reissue",
       "Reissue the link"},
      {{"address", "Change an address",
        "For one that was mistyped, or has changed. The player keeps the seat, its orders and its letters, "
        "and "
        "mail that is stuck goes to the new address.",
        address_fields(visit, desk)},
       "address",
       "Change the address",
       "Links that were mailed to the old address end, and a new one goes to the new address."},
      {{"hand-over", "Hand over the desk",
        "To end a link of your own that has leaked, hand the desk to yourself.", with_person({})},
       "hand-over",
       "Hand over the desk",
       "You are signed out of the desk at once, and get a link for your successor. Any other coordinator "
       "loses it too."},
      {{"erase",
        "Erase a name",
        "Removes a person's name and address from this campaign and its mail, with their stories, "
        "photographs and petitions. Their seat plays on.",
        {known_person(visit, desk)}},
       "erase",
       "Erase",
       "This cannot be taken back. Backups that were made earlier still have them."},
  };
}

bool has_nothing_to_choose(const DeskForm& desk) {
  const auto is_empty = [](const Field& field) {
    return field.kind == Field::Kind::choice && field.choices.empty();
  };
  return std::ranges::any_of(desk.form.fields, is_empty) ||
         (desk.power == "options" && desk.form.fields.empty());
}

}  // namespace

std::vector<DeskForm> desk_forms(const Visit& visit) {
  const host::DeskChoices desk = host::desk_choices(visit.host, visit.caller);
  std::vector<DeskForm> forms = forms_at_any_time(visit, desk);
  if (!visit.situation.over) {
    std::vector<DeskForm> more = forms_in_play(visit, desk);
    if (std::ranges::count(amendment_forms(visit), "mend", &DeskForm::power) == 0)
      std::erase_if(more, [](const DeskForm& form) { return form.form.id == "mend"; });
    forms.insert(forms.begin(), more.begin(), more.end() - 1);
    forms.push_back(more.back());
  } else if (desk.archived) {
    std::erase_if(forms, [](const DeskForm& form) { return form.power == "rewind"; });
    forms.push_back({{"restore", "Take out of the archive", "It can then be rewound and played on."},
                     "archive",
                     "Take it out"});
  } else {
    forms.push_back({{"archive", "Archive the campaign", "It can still be read, but no longer rewound."},
                     "archive",
                     "Archive"});
  }
  std::erase_if(forms, has_nothing_to_choose);
  return forms;
}

std::vector<DeskForm> amendment_forms(const Visit& visit) {
  std::vector<DeskForm> forms;
  for (Corrections::Form& form : host::correction_forms(visit.host, visit.caller)) {
    form.id.insert(0, amendment_prefix);
    const bool mends = form.mends;
    forms.push_back({std::move(form), mends ? "mend" : "amend", mends ? "Mend" : "Amend"});
  }
  std::erase_if(forms, has_nothing_to_choose);
  return forms;
}

}  // namespace cursus::web::powers
