#include "host/calendar/lodging.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/host/calendar.hpp"
#include "cursus/store/calendar.hpp"
#include "cursus/store/lineage.hpp"
#include "cursus/text/tokens.hpp"
#include "host/sheets/amending.hpp"
#include "host/sheets/writing.hpp"

namespace cursus::host {
namespace {

/// A game year of 250 BC, which is ten weeks at two turns a month.
constexpr int turns_ahead = 5;

void require_later_turn(const Campaign& campaign, std::string_view turn) {
  campaign.require_turn(campaign.head.turn.name);  // refuses a campaign that is over
  const std::vector<std::string> later = turns_to_lodge_for(campaign);
  if (std::ranges::count(later, turn) > 0) return;
  if (later.empty())
    throw Refusal(Cause::conflict, "In these rules, orders cannot be lodged for later turns.");
  throw Refusal(
      Cause::conflict,
      turn == campaign.head.turn.name
          ? fmt::format("{} is being played now, so nothing was lodged for it. Send these as its orders.",
                        campaign.game->turn_title(turn))
          : fmt::format("Orders can be lodged for {}, and not for {}.", listed(later, "or"),
                        quoted_briefly(turn)));
}

/// The later turns that an undo has left. They wait with their sheets, which are then as good as lodged.
std::vector<store::Turn> undone_turns(const store::Reader& reader, const Campaign& campaign) {
  std::vector<store::Turn> turns = store::unresolved_turns(reader, campaign.head);
  std::erase_if(turns, [&](const store::Turn& turn) { return turn.name == campaign.head.turn.name; });
  return turns;
}

/// By turn.
std::map<std::string, store::Lodged> lodged_by(const store::Reader& reader, const Campaign& campaign,
                                               const Seat& seat) {
  std::map<std::string, store::Lodged> all;
  for (const store::Lodged& lodged : store::lodged_orders(reader, campaign.head.campaign.id)) {
    if (lodged.seat == seat) all[lodged.turn] = lodged;
  }
  for (const store::Turn& turn : undone_turns(reader, campaign)) {
    const auto row = reader.sheet(turn.id, seat);
    const Sheet sheet = row ? sheet_from(*row) : Sheet{};
    Acknowledgement kept{.receipt = {.orders = sheet.receipt.orders}, .sent = true};
    const bool had_carried = std::erase_if(kept.receipt.orders, std::mem_fn(&Reading::carried)) > 0;
    if (!sheet.sent || sheet.silent || (had_carried && kept.receipt.orders.empty())) continue;
    add_sentences(*campaign.game, seat, kept.receipt.orders);
    all[turn.name] = {
        .seat = seat, .turn = turn.name, .text = kept.as_text(), .lodged_at = sheet.received_at};
  }
  return all;
}

/// How the text would be read in the turn of `then`.
Receipt advice_on(const Game& then, const Seat& seat, const std::string& text) {
  Instructions instructions = then.language().read(seat, text, {});
  // These are carried out when the turn opens.
  const bool is_open = !instructions.repeats.empty() || !instructions.later.empty();
  instructions.repeats.clear();
  instructions.later.clear();
  Edit edit = edit_from(then, seat, Edit::Kind::replace, std::move(instructions));
  refuse_acts(edit);
  Receipt& receipt = edit.alone;
  add_sentences(then, seat, receipt.orders);
  for (Reading& order : receipt.orders) order.id.clear();
  if (receipt.orders.empty() && receipt.problems.empty() && !receipt.no_orders && !is_open)
    receipt.problems.push_back(
        {text.substr(0, text.find('\n')), R"(There is no order here. For none, write "No orders".)"});
  return std::move(receipt);
}

/// What is left to the host stays as it was typed, in a line with no order. Each line gets an id.
Instructions lines_to_lodge(const Language& language, const Seat& seat, const std::string& text,
                            const std::vector<Json>& standing, std::string_view id_mark) {
  Instructions read = language.read(seat, text, standing);
  for (const Repeat& repeat : read.repeats) read.lines.push_back({.source = repeat.source});
  for (const LaterPart& part : read.later) read.lines.push_back({.source = part.source, .id = "later/"});
  int count = 0;
  for (Instruction& line : read.lines) line.id = fmt::format("{}{}{}", id_mark, line.id, ++count);
  return read;
}

/// A text that gives these lines. An addition keeps its own words if it can, so that it is known if it is
/// sent again.
std::string text_of(const Language& language, const Seat& seat, const std::vector<Instruction>& lines) {
  std::string text;
  for (auto line = lines.begin(); line != lines.end();) {
    const auto end =
        std::find_if(line, lines.end(), [&](const Instruction& one) { return one.source != line->source; });
    const bool keeps_words =
        line->in_addition &&
        std::ranges::equal(language.read(seat, line->source, {}).lines, std::span(line, end), {},
                           &Instruction::order, &Instruction::order);
    // What cannot be read yet may name something that does not exist until then.
    if (keeps_words || line->order.is_null()) {
      text += line->source + "\n\n";
      line = keeps_words ? end : line + 1;
    } else {
      text += language.sentence_for(seat, (line++)->order) + '\n';
    }
  }
  return text;
}

/// What is lodged once `text` has amended `earlier`.
std::string amended_text(const Game& then, const Seat& seat, const std::string& earlier,
                         const std::string& text) {
  const Language& language = then.language();
  std::vector<Instruction> known = lines_to_lodge(language, seat, earlier, {}, "old/").lines;
  std::erase_if(known, std::mem_fn(&Instruction::withdraws));
  Sheet sheet;
  for (const Instruction& line : known)
    sheet.receipt.orders.push_back({.source = line.source, .order = line.order, .id = line.id});
  std::vector<Json> standing = orders_in(sheet.receipt.orders);
  std::erase(standing, Json());

  Edit edit{.kind = Edit::Kind::amend,
            .instructions = lines_to_lodge(language, seat, text, standing, new_line_mark),
            .text = text};
  const Instructions& sent = edit.instructions;
  edit.alone = {.no_orders = sent.no_orders && sent.lines.empty(), .cancels_all = sent.cancels_all};
  if (sent.cancels_all && sent.lines.empty()) return "";
  if (sent.cancels_all || known.empty()) return text;
  std::vector<Instruction> lines = amend_unchecked(then, seat, sheet, edit).lines;
  if (lines.empty()) return sent.no_orders ? text : "";
  if (std::ranges::equal(lines, known, {}, &Instruction::id, &Instruction::id)) return earlier;
  for (Instruction& line : lines) {
    if (const auto old = std::ranges::find(known, line.id, &Instruction::id); old != known.end()) line = *old;
  }
  // A heading for another turn reaches to the end of the text.
  std::stable_partition(lines.begin(), lines.end(),
                        [](const Instruction& line) { return line.id.find("later/") == std::string::npos; });
  return text_of(language, seat, lines);
}

}  // namespace

std::vector<std::string> turns_to_lodge_for(const Campaign& campaign) {
  return campaign.game->over() ? std::vector<std::string>{} : campaign.game->later_turns(turns_ahead);
}

void require_lodgeable(const Campaign& campaign, std::string_view turn, const std::string& text) {
  check_size({.orders = text});
  require_later_turn(campaign, turn);
}

std::optional<Lodgement> lodgement_of(const store::Reader& reader, const Campaign& campaign, const Seat& seat,
                                      const LaterText& later, const std::vector<Lodgement>& above) {
  const std::unique_ptr<Game> then = campaign.game->as_in_turn(later.turn);
  const store::Lodged stored = lodged_by(reader, campaign, seat)[later.turn];
  Lodgement lodgement{.sent = later.text,
                      .earlier = stored.text,
                      .whole = {.turn = later.turn, .title = campaign.game->turn_title(later.turn)},
                      .is_part = later.is_part && (stored.text.empty() || stored.is_part)};
  for (const Lodgement& one : above) {
    if (one.whole.turn != later.turn) continue;
    lodgement.earlier = one.whole.text;
    lodgement.is_part = lodgement.is_part && one.is_part;
  }
  const std::string& earlier = lodgement.earlier;
  if (const auto last = store::lodged_mail_date(reader, {campaign.head.campaign.id, seat}, later.turn);
      later.dated) {
    lodgement.dated = std::max(later.dated, last);
    lodgement.is_late = last > later.dated;
  }
  const std::string whole = !lodgement.is_late ? amended_text(*then, seat, earlier, later.text)
                            : earlier.empty()  ? ""
                                               : amended_text(*then, seat, later.text, earlier);
  const Instructions alone = lines_to_lodge(then->language(), seat, later.text, {}, "");
  const bool says_nothing = alone.lines.empty() && !alone.no_orders && !alone.cancels_all;
  if (says_nothing && (whole == earlier || whole == later.text)) return std::nullopt;
  lodgement.whole.text = whole;
  if (!whole.empty()) lodgement.whole.advice = advice_on(*then, seat, whole);
  return lodgement;
}

bool are_up_to_date(const store::Reader& reader, const Campaign& campaign, const Seat& seat,
                    const std::vector<Lodgement>& lodgements) {
  if (lodgements.empty()) return true;
  auto stored = lodged_by(reader, campaign, seat);
  return std::ranges::all_of(
      lodgements, [&](const Lodgement& one) { return stored[one.whole.turn].text == one.earlier; });
}

void lodge_within(store::Writer& writer, const Campaign& campaign, const Seat& seat,
                  const Lodgement& lodgement, Time now) {
  const Lodging& whole = lodgement.whole;
  require_lodgeable(campaign, whole.turn, whole.text);
  for (const store::Turn& undone : undone_turns(writer, campaign)) {
    if (undone.name == whole.turn) blank_sheet(writer, undone.id, seat);
  }
  store::put_lodged(writer, campaign.head.campaign.id,
                    {.seat = seat,
                     .turn = whole.turn,
                     .text = text::tokenise(whole.text).empty() ? "" : whole.text,
                     .lodged_at = now,
                     .mailed_at = lodgement.dated,
                     .is_part = lodgement.is_part});
}

void refuse_acts(Edit& edit) {
  constexpr const char* why = "This acts at once, so it cannot be lodged. Send it now.";
  for (const Reading& act : edit.alone.orders) {
    if (!act.at_once) continue;
    edit.alone.problems.push_back({act.source, why});
    for (Instruction& line : edit.instructions.lines) {
      if (line.id == act.id) line = {.source = act.source, .problem = why, .id = act.id};
    }
  }
  std::erase_if(edit.alone.orders, std::mem_fn(&Reading::at_once));
}

std::vector<std::string> lodging_in_words(const Lodging& lodging) {
  if (lodging.text.empty()) return {fmt::format("Nothing is lodged for {} now.", lodging.title)};
  std::vector<std::string> paragraphs{fmt::format(
      "These orders are now lodged for {}. They are read again when that turn opens, and you get a "
      "receipt then. They are not orders for this turn.",
      lodging.title)};
  for (const Problem& problem : lodging.advice.problems)
    paragraphs.push_back(fmt::format("As things stand, {} would not be taken. {}",
                                     quoted_briefly(problem.source), problem.message));
  for (const Reading& order : lodging.advice.orders) paragraphs.push_back("Read as: " + order.sentence);
  return paragraphs;
}

std::vector<Lodging> Calendars::lodged(const Caller& caller) {
  require(caller, Access::seat);
  Campaign campaign;
  std::map<std::string, store::Lodged> stored;
  host_.store().read([&](const store::Reader& reader) {
    campaign = open_campaign(reader, host_.cache(), caller.campaign);
    stored = lodged_by(reader, campaign, caller.seat);
  });
  std::vector<Lodging> lodgings;
  for (const std::string& turn : turns_to_lodge_for(campaign)) {
    Lodging& lodging = lodgings.emplace_back(Lodging{.turn = turn, .title = campaign.game->turn_title(turn)});
    const auto lodged = stored.find(turn);
    if (lodged == stored.end()) continue;
    lodging.text = lodged->second.text;
    lodging.lodged_at = lodged->second.lodged_at;
    lodging.advice = advice_on(*campaign.game->as_in_turn(turn), caller.seat, lodging.text);
  }
  return lodgings;
}

void Calendars::lodge(const Caller& caller, std::string_view turn, const std::string& text) {
  require(caller, Access::seat);
  host_.store().write([&](store::Writer& writer) {
    lodge_within(writer, open_campaign(writer, host_.cache(), caller.campaign), caller.seat,
                 {.whole = {.turn = std::string(turn), .text = text}}, host_.now());
  });
}

}  // namespace cursus::host
