#include "host/sheets/text.hpp"

#include <algorithm>
#include <utility>

#include "host/calendar/lodging.hpp"
#include "host/sheets/amending.hpp"
#include "host/sheets/lasting.hpp"
#include "host/sheets/second_thoughts.hpp"

namespace cursus::host {
namespace {

bool is_overruled(const Language& language, const Seat& seat, const Json& order,
                  const std::vector<Instruction>& lines) {
  const Matter matter = language.matter_of(seat, order);
  return std::ranges::any_of(lines, [&](const Instruction& line) {
    if (line.order.is_null() || (line.in_addition && !line.withdraws && matter.can_be_added_to()))
      return false;
    return line.order == order || matter.is_shared_with(language.matter_of(seat, line.order));
  });
}

/// The text is read again with last turn's orders standing, since the rest of it may be about them.
Instructions with_last_orders(const store::Reader& reader, const Campaign& campaign, const Seat& seat,
                              const std::string& text, std::vector<Json> standing,
                              const std::vector<Repeat>& repeats) {
  const Language& language = campaign.game->language();
  const std::optional<std::vector<Json>> last = orders_to_repeat(reader, campaign, seat);
  const auto covers = [&](const Repeat& repeat, const Json& order) {
    return repeat.keys.empty() || Matter{repeat.keys}.is_shared_with(language.matter_of(seat, order));
  };
  std::vector<Json> wanted = last.value_or(std::vector<Json>{});
  std::erase_if(wanted, [&](const Json& order) {
    return std::ranges::none_of(repeats, [&](const Repeat& repeat) { return covers(repeat, order); });
  });
  standing.insert(standing.end(), wanted.begin(), wanted.end());
  Instructions instructions = language.read(seat, text, standing);
  instructions.repeats.clear();

  std::vector<Instruction> lines;
  for (const Json& order : wanted) {
    if (!is_overruled(language, seat, order, instructions.lines))
      lines.push_back({.source = language.sentence_for(seat, order), .order = order});
  }
  for (const Repeat& repeat : repeats) {
    if (std::ranges::any_of(wanted, [&](const Json& order) { return covers(repeat, order); })) continue;
    if (last && repeat.keys.empty()) {
      instructions.no_orders = instructions.lines.empty();
    } else {
      lines.push_back({.source = repeat.source,
                       .problem = "There is no such order of the last turn to repeat. Write it out."});
    }
  }
  instructions.lines.insert(instructions.lines.begin(), lines.begin(), lines.end());
  return instructions;
}

/// One for each turn. A part that cannot be lodged becomes a line with a problem.
std::vector<Lodgement> take_later_parts(const store::Reader& reader, const Campaign& campaign,
                                        const Seat& seat, const SheetText& text, Instructions& instructions) {
  std::vector<LaterPart> parts;
  for (LaterPart& part : std::exchange(instructions.later, {})) {
    const auto same = std::ranges::find(parts, part.turn, &LaterPart::turn);
    if (same == parts.end()) {
      parts.push_back(std::move(part));
    } else {
      same->source += "\n\n" + part.source;
      same->text += "\n\n" + part.text;
    }
  }
  const auto dated = text.mail ? std::optional(text.mail->dated) : std::nullopt;
  std::vector<Lodgement> lodgements;
  for (const LaterPart& part : parts) {
    try {
      auto lodgement =
          lodgement_of(reader, campaign, seat, {part.turn, part.text, dated, true}, text.lodged_above);
      if (!lodgement) throw Refusal(Cause::impossible, "There is no order here, so nothing was lodged.");
      require_lodgeable(campaign, part.turn, lodgement->whole.text);
      lodgements.push_back(std::move(*lodgement));
    } catch (const Refusal& refusal) {
      instructions.lines.push_back({.source = part.source, .problem = refusal.what()});
    }
  }
  return lodgements;
}

}  // namespace

Edit read_for_sheet(const store::Reader& reader, const Campaign& campaign, const Seat& seat,
                    const Sheet& sheet, const SheetText& text) {
  const Game& game = *campaign.game;
  const bool amends = text.kind == Edit::Kind::amend;
  std::vector<Json> standing;
  if (amends) {
    standing = orders_in(sheet.receipt.orders);
    for (const Reading& order : sheet.lasting.waiting) standing.push_back(order.order);
  }
  Instructions instructions = game.language().read(seat, text.text, standing);
  const bool is_seat = seat != coordinator_seat;
  const bool repeats = is_seat && !instructions.repeats.empty();
  if (repeats)
    instructions = with_last_orders(reader, campaign, seat, text.text, standing, instructions.repeats);
  const bool retracts = amends && instructions.retracts_last && !instructions.cancels_all;
  if (retracts) retract_last_mail(reader, campaign, seat, sheet, instructions);
  std::vector<Lodgement> lodgements;
  if (is_seat) lodgements = take_later_parts(reader, campaign, seat, text, instructions);

  Edit edit = edit_from(game, seat, text.kind, std::move(instructions));
  // The text is kept only if it gives its orders by itself.
  if (!retracts && !repeats) edit.text = text.text;
  edit.mail = text.mail;
  edit.lodgements = std::move(lodgements);
  compare_with_later_mails(game, seat, sheet, edit);
  return edit;
}

}  // namespace cursus::host
