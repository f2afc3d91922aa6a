#include "host/sheets/second_thoughts.hpp"

#include <algorithm>

#include "cursus/core/strings.hpp"
#include "cursus/store/sheets.hpp"
#include "host/inbox/words.hpp"

namespace cursus::host {
namespace {

/// The sentences that some words choose. Empty unless they are nothing but a choice.
std::string offers_chosen(const std::vector<Problem>& problems, Words words) {
  std::erase_if(words, [](const std::string& word) {
    return is_one_of(word, {"please", "pls", "thanks", "option", "number", "and", "i", "meant", "mean"});
  });
  const bool agrees = words.size() == 1 && is_one_of(words[0], {"yes", "yep", "yeah", "yup", "aye", "y"});
  std::string sentences;
  std::size_t number = 0;
  for (const Problem& problem : problems) {
    for (const Suggestion& offer : problem.suggestions) {
      const bool is_named = std::erase(words, std::to_string(++number)) > 0;
      if (is_named || (agrees && &offer == &problem.suggestions.front())) sentences += offer.sentence + '\n';
    }
  }
  std::erase(words, "yes");
  return agrees || words.empty() ? sentences : "";
}

/// The revision that the seat's last mail made, or else its last change.
int last_mailed(const Sheet& sheet) {
  int revision = 0;
  for (const auto& [id, mail] : sheet.mailed) revision = std::max(revision, mail.revision);
  for (const Cancellation& cancellation : sheet.cancelled)
    revision = std::max(revision, cancellation.mail.revision);
  return revision > 0 ? revision : sheet.revision;
}

/// Lines that take off the sheet what the last mail put there, and put back what it took.
std::vector<Instruction> retraction(const store::Reader& reader, const Campaign& campaign, const Seat& seat,
                                    const Sheet& sheet) {
  const auto at = [&](int revision) {
    const auto row = store::sheet_at(reader, campaign.head.turn.id, seat, revision);
    return row ? std::optional(sheet_from(*row)) : std::nullopt;
  };
  const std::optional<Sheet> after = at(last_mailed(sheet));
  std::optional<Sheet> before;
  if (after && after->undoes_to) before = after->undoes_to == 0 ? Sheet{} : at(*after->undoes_to);
  if (!before || sheet.is_unchanged_by_last_text)
    return {{.source = "Ignore my last mail.",
             .problem = "Your last mail changed nothing that can be taken back."}};
  const auto has = [](const Sheet& one, const Reading& order) {
    return std::ranges::count(one.receipt.orders, order.id, &Reading::id) > 0;
  };
  std::vector<Instruction> lines;
  for (const Reading& order : sheet.receipt.orders) {
    if (has(*after, order) && !has(*before, order))
      lines.push_back({.source = order.source, .order = order.order, .id = order.id, .withdraws = true});
  }
  for (const Reading& order : before->receipt.orders) {
    if (!has(*after, order))
      lines.push_back({.source = order.source, .order = order.order, .in_addition = true});
  }
  return lines;
}

}  // namespace

std::string with_offers_taken(const std::vector<Problem>& problems, const std::string& text) {
  std::size_t start = 0;
  std::size_t end = std::min(text.find('\n'), text.size());
  while (end < text.size() && is_greeting(words_in(text.substr(start, end - start)))) {
    start = end + 1;
    end = std::min(text.find('\n', start), text.size());
  }
  const std::string line = text.substr(start, end - start);
  // "1." above a line is the mark of a list.
  const bool heads_an_item = end + 1 < text.size() && text[end + 1] != '\n' && line.size() <= 3 &&
                             (line.ends_with('.') || line.ends_with(')'));
  const std::string chosen = heads_an_item ? "" : offers_chosen(problems, words_in(line));
  return chosen.empty() ? text : text.substr(0, start) + '\n' + chosen + text.substr(end);
}

void retract_last_mail(const store::Reader& reader, const Campaign& campaign, const Seat& seat,
                       const Sheet& sheet, Instructions& instructions) {
  const Language& language = campaign.game->language();
  const std::vector<Instruction> all = retraction(reader, campaign, seat, sheet);
  std::vector<Instruction> lines = all;
  // What this text orders comes after what is put back.
  std::erase_if(lines, [&](const Instruction& old) {
    if (old.withdraws || old.order.is_null()) return false;
    const Matter matter = language.matter_of(seat, old.order);
    const auto overrides = [&](const Json& order) {
      return !order.is_null() && matter.is_shared_with(language.matter_of(seat, order));
    };
    const auto stays = [&](const Reading& order) {
      return std::ranges::count(all, order.id, &Instruction::id) == 0 && overrides(order.order);
    };
    return std::ranges::any_of(instructions.lines, overrides, &Instruction::order) ||
           std::ranges::any_of(sheet.receipt.orders, stays);
  });
  instructions.lines.insert(instructions.lines.begin(), lines.begin(), lines.end());
}

}  // namespace cursus::host
