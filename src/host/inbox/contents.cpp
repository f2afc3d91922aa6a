#include "host/inbox/contents.hpp"

#include <algorithm>

#include "cursus/core/strings.hpp"
#include "cursus/host/letters.hpp"

namespace cursus::host {
namespace {

using WordSpan = std::span<const std::string>;

constexpr std::size_t longest_heading = 16;

/// Takes one party's name, or a word for all, off the front.
std::optional<Seat> take_party(WordSpan& words, const Parties& parties) {
  if (!words.empty() && words.front() == "the") words = words.subspan(1);
  if (words.empty()) return std::nullopt;
  for (const Banner& party : parties.all()) {
    Words name = words_in(party.name);
    std::erase(name, "the");
    for (const Words& spelling : {name, words_in(party.seat)}) {
      if (!starts_with(words, spelling)) continue;
      words = words.subspan(spelling.size());
      return party.seat;
    }
  }
  const bool is_all = is_one_of(words.front(), {"all", "everyone", "everybody"});
  if (!is_all && !is_one_of(words.front(), {"umpire", "gm", "referee"})) return std::nullopt;
  words = words.subspan(
      is_all && words.size() > 1 && is_one_of(words[1], {"factions", "players", "powers"}) ? 2 : 1);
  return Seat(is_all ? all_factions : coordinator_seat);
}

/// "Red, Blue and Green", as far as it goes. A name that is missing after "and" is kept, to be refused.
std::vector<Seat> take_parties(WordSpan& words, const Parties& parties) {
  std::vector<Seat> seats;
  while (true) {
    const bool joined = !seats.empty() && words.size() > 1 && words.front() == "and";
    if (joined) words = words.subspan(1);
    const auto seat = take_party(words, parties);
    if (!seat && joined && !words.empty()) seats.push_back(words.front());
    if (!seat) return seats;
    seats.push_back(*seat);
  }
}

bool is_word_for_letter(const std::string& word) {
  return is_one_of(word, {"letter", "message", "press", "write", "dispatch", "diplomacy"});
}

/// "Letter to Blue", "To all:", "Announcement:". `has_colon` tells a heading from the start of a sentence.
std::optional<std::vector<Seat>> readers_in_heading(WordSpan words, bool has_colon, const Parties& parties,
                                                    const Seat& writer) {
  if (!words.empty() && is_one_of(words.front(), {"a", "private", "open", "secret"}))
    words = words.subspan(1);
  if (words.size() == 1 && is_one_of(words.front(), {"announcement", "announce", "broadcast"}) &&
      writer == coordinator_seat)
    return std::vector{Seat(all_factions)};
  const bool is_titled =
      words.size() > 2 && is_word_for_letter(words[0]) && is_one_of(words[1], {"to", "for"});
  const bool is_sure = is_titled && (has_colon || words[0] == "letter") && words[1] == "to";
  if (!is_titled && (!has_colon || words.size() < 2 || !is_one_of(words.front(), {"to", "tell"})))
    return std::nullopt;
  words = words.subspan(is_titled ? 2 : 1);
  std::vector<Seat> seats = take_parties(words, parties);
  if (words.empty() && !seats.empty()) return seats;
  // A letter to a misspelt name is refused, rather than read as orders or sent to a guess.
  if (!is_sure || words.empty() || words.size() > 3 || words.front() == "follow") return std::nullopt;
  seats.push_back(words.front());
  return seats;
}

bool is_filler_of_heading(const std::string& word) {
  return is_one_of(word,
                   {"orders", "order", "for",     "my",    "our",    "the",    "turn", "in", "and",   "of",
                    "here",   "are",   "advance", "lodge", "lodged", "please", "then", "'s", "these", "now"});
}

/// Notes a sentence that is nothing but a request. Any other is left for the rules to read.
bool note_request(Words words, Requests& requests) {
  // "What are my orders?" asks for the sheet, where "My orders" is a heading.
  if (words.size() > 2 && is_one_of(words.front(), {"what", "show", "send"}) && has_one_of(words, {"my"}) &&
      is_one_of(words.back(), {"orders", "sheet", "forces"})) {
    words.back() = "status";
    std::erase(words, "are");
  }
  std::erase_if(words, [](const std::string& word) {
    return is_one_of(
        word, {"please", "pls",   "send",   "resend",  "show",     "give",  "me", "my",    "the",  "a",
               "new",    "again", "thanks", "can",     "could",    "you",   "i",  "need",  "have", "lost",
               "what",   "is",    "'s",     "current", "personal", "login", "hi", "hello", "and",  "re"});
  });
  if (words == Words{"status", "report"}) words.pop_back();
  const auto is_request = [](const std::string& word) { return is_one_of(word, {"status", "help", "link"}); };
  if (words.empty() || !std::ranges::all_of(words, is_request)) return false;
  requests.status = requests.status || has_one_of(words, {"status"});
  requests.help = requests.help || has_one_of(words, {"help"});
  requests.link = requests.link || has_one_of(words, {"link"});
  return true;
}

class Sorter {
 public:
  Sorter(const Parties& parties, const TurnFinder& turns, const Seat& writer)
      : parties_(parties), turns_(turns), writer_(writer) {}

  Contents sort(std::string_view text) {
    for (const std::string_view line : lines_in(text)) take(line);
    return std::move(contents_);
  }

 private:
  void take(std::string_view line) {
    const std::size_t colon = line.find(':');
    const bool has_colon = colon != std::string_view::npos;
    const Words head = words_in(line.substr(0, colon));
    const bool follows_sentence = after_stop_;
    after_stop_ = head.empty() || std::string_view(".!?,:").find(line.back()) != std::string_view::npos;
    if (!head.empty() && head.size() <= longest_heading && take_heading(head, has_colon, follows_sentence)) {
      line = has_colon ? line.substr(colon + 1) : "";
      if (line.empty()) return;
    }
    if (in_letter_) {
      contents_.letters.back().text.append(line) += '\n';
    } else {
      (turn_.empty() ? contents_.orders : contents_.later[turn_])
          .append(without_requests(line, follows_sentence)) += '\n';
    }
  }

  bool take_heading(const Words& head, bool has_colon, bool follows_sentence) {
    // "to Blue:" may be the rest of a wrapped order.
    const bool may_address = follows_sentence || head.front() != "to";
    if (auto readers = may_address ? readers_in_heading(head, has_colon, parties_, writer_) : std::nullopt) {
      contents_.letters.push_back(
          {.to = std::move(*readers), .may_be_orders = is_one_of(head.front(), {"to", "tell"})});
      in_letter_ = true;
      return true;
    }
    if (in_letter_) {
      if (heads_orders(head)) contents_.letters.back().may_be_orders = true;
      in_letter_ = head != Words{"end", "of", "letter"} && head != Words{"end", "of", "the", "letter"} &&
                   head != Words{"end", "letter"};
      return !in_letter_;
    }
    return take_turn_heading(head);
  }

  /// "My orders", "Red's orders for turn 3".
  [[nodiscard]] bool heads_orders(const Words& head) const {
    const Words own_name = words_in(parties_.name_of(writer_));
    return has_one_of(head, {"orders"}) &&
           (turns_.find(head) || std::ranges::all_of(head, [&](const std::string& word) {
              return is_filler_of_heading(word) || std::ranges::count(own_name, word) > 0;
            }));
  }

  /// A heading for a past turn is left to the rules, which refuse what is under it.
  bool take_turn_heading(Words head) {
    const std::optional<NamedTurn> turn = turns_.find(head);
    if (!turn || turn->size == 0) return false;
    const auto first = head.begin() + static_cast<std::ptrdiff_t>(turn->at);
    head.erase(first, first + static_cast<std::ptrdiff_t>(turn->size));
    const Words own_name = words_in(parties_.name_of(writer_));
    std::erase_if(head, [&](const std::string& word) {
      return is_filler_of_heading(word) || std::ranges::count(own_name, word) > 0;
    });
    if (!head.empty()) return false;
    turn_ = turn->when == NamedTurn::When::later ? turn->name : "";
    return !turn_.empty();
  }

  std::string without_requests(std::string_view line, bool follows_sentence) {
    std::string rest;
    while (!line.empty()) {
      const std::string_view sentence =
          line.substr(0, std::min(line.find_first_of(".!?;"), line.size() - 1) + 1);
      line.remove_prefix(sentence.size());
      // A wrapped remark can leave "help." on a line by itself.
      const bool is_whole = follows_sentence || sentence.front() < 'a' || !sentence.ends_with('.');
      if (!is_whole || !note_request(words_in(sentence), contents_.requests)) rest += sentence;
      follows_sentence = true;
    }
    return rest;
  }

  const Parties& parties_;
  const TurnFinder& turns_;
  const Seat& writer_;
  Contents contents_;
  std::string turn_;
  bool in_letter_ = false;
  bool after_stop_ = true;
};

}  // namespace

std::vector<Seat> parties_named(const Words& words, const Parties& parties) {
  WordSpan rest(words);
  std::vector<Seat> seats = take_parties(rest, parties);
  return rest.empty() ? seats : std::vector<Seat>{};
}

std::optional<std::vector<Seat>> readers_in_subject(const Words& subject, const Parties& parties,
                                                    const Seat& writer) {
  for (std::size_t at = 0; at < subject.size(); ++at) {
    const WordSpan words = WordSpan(subject).subspan(at);
    const bool announces = words[0] == "announcement";
    const bool is_reply = words.size() > 2 && words[1] == "from" && (announces || words[0] == "letter");
    const bool is_addressed = words.size() > 2 && words[1] == "to" && is_word_for_letter(words[0]);
    if (is_reply || is_addressed) {
      WordSpan names = words.subspan(2);
      std::vector<Seat> seats = take_parties(names, parties);
      if (is_reply && seats == std::vector{writer}) {
        // "Letter from Red to Blue"
        if (names.size() < 2 || names[0] != "to") return announces ? std::vector{Seat(all_factions)} : seats;
        names = names.subspan(1);
        seats = take_parties(names, parties);
      }
      if (!seats.empty()) return seats;
      if (words[0] == "letter") return std::vector{words[2]};
    }
    if (announces && writer == coordinator_seat) return std::vector{Seat(all_factions)};
  }
  return std::nullopt;
}

Contents contents_of(const Words& subject, std::string_view text, const Parties& parties,
                     const TurnFinder& turns, const Seat& writer) {
  Contents contents;
  if (auto readers = readers_in_subject(subject, parties, writer)) {
    contents.letters.push_back({std::move(*readers), std::string(text)});
  } else {
    contents = Sorter(parties, turns, writer).sort(text);
    note_request(subject, contents.requests);
  }
  contents.orders = trimmed(contents.orders);
  for (auto& [turn, orders] : contents.later) orders = trimmed(orders);
  for (Contents::Letter& letter : contents.letters) letter.text = trimmed(letter.text);
  return contents;
}

}  // namespace cursus::host
