// From a text to its sentences and their clauses.

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/text/talk.hpp"
#include "games/rome_expands/reader/grammar.hpp"

namespace cursus::rome_expands {
namespace {

/// No order is longer, so a longer sentence is not worth taking apart.
constexpr std::size_t most_tokens = 160;
constexpr std::size_t most_sentences = 200;

bool is_one_of(const text::Token& token, std::string_view list) { return is_among(token.text, list); }

/// Calls `each` with every run of tokens, where `ends_before` says that a new one starts.
template <class Test, class Each>
void for_each_run(Tokens tokens, Test ends_before, Each each) {
  std::size_t begin = 0;
  for (std::size_t at = 1; at <= tokens.size(); ++at) {
    if (at < tokens.size() && !ends_before(at)) continue;
    each(tokens.subspan(begin, at - begin));
    begin = at;
  }
}

class Scribe {
 public:
  Scribe(const text::Phrasebook& names, const State& state, std::optional<NationId> writer,
         std::string_view text)
      : names_(names),
        state_(state),
        text_(text),
        writer_(writer),
        speaker_(writer),
        results_(state, sentences_) {}

  std::vector<Sentence> read() {
    std::vector<text::Token> tokens = text::tokenise(text_);
    drop_quoted_lines(tokens);
    for_each_run(
        tokens, [&](std::size_t at) { return ends_sentence(tokens, at); },
        [&](Tokens run) { read_thoughts(run); });
    results_.finish();
    // A move that this text replaces or cancels does not stand.
    if (plan() && last_order([](const Order& order) {
                    return order.verb == Verb::cancel || is_move(order);
                  }) != nullptr)
      std::erase_if(sentences_,
                    [stands = what_still_stands()](const Sentence& one) { return one.problem == stands; });
    if (sentences_.size() > most_sentences) {
      sentences_.resize(most_sentences);
      sentences_.back().problem = "There is too much here to take at once. Nothing from here on was read.";
    }
    return std::move(sentences_);
  }

 private:
  static void drop_quoted_lines(std::vector<text::Token>& tokens) {
    bool quoted = false;
    std::vector<text::Token> kept;
    for (text::Token& token : tokens) {
      if (token.breaks > 0) quoted = token.text == ">";
      if (!quoted) kept.push_back(std::move(token));
    }
    tokens = std::move(kept);
  }

  /// A line break ends a sentence, unless the line stops short or the next goes on in lower case.
  [[nodiscard]] bool ends_sentence(Tokens tokens, std::size_t at) const {
    const text::Token& last = tokens[at - 1];
    const text::Token& next = tokens[at];
    if (is_one_of(last, ". ; ! ?"))
      return !is_one_of(next, ". ! ?") && !(next.glued && next.kind == text::TokenKind::digits);
    if (next.breaks != 1) return next.breaks > 1;
    if (const auto mood = text::mood_at(tokens.subspan(at - 1, 1));
        mood && mood->stops() && last.text != "no")
      return false;
    return !is_small(text_[next.begin]) &&
           !is_one_of(last,
                      ", the a my to and with of on in via by from for "
                      "attack invade besiege relieve challenge lost will should");
  }

  /// Takes off bullets, greetings, thanks, a heading and "Roma:".
  Tokens trimmed(Tokens tokens, std::optional<NationId>& speaker) const {
    while (!tokens.empty()) {
      const text::Token& first = tokens.front();
      // A label or a greeting has three words at most, and looking no further keeps the reading linear.
      const Tokens start = tokens.first(std::min<std::size_t>(tokens.size(), 4));
      const auto pause = std::find_if(start.begin() + 1, start.end(), [](const text::Token& token) {
        return token.breaks > 0 || is_one_of(token, ", : )");
      });
      const auto length = static_cast<std::size_t>(pause - start.begin());
      const bool labels = pause != start.end() && pause->text == ":";
      const Shape label = labels ? shape_of(names_, tokens.first(length)) : Shape{};
      const bool names_speaker =
          label.words == std::vector<std::string>{"@"} && state_.place(label.names[0]).home_of;
      if (names_speaker) speaker = state_.place(label.names[0]).home_of;
      if (first.kind == text::TokenKind::mark ||
          (tokens.size() > 2 && is_one_of(first, "ok okay yes so then ps"))) {
        tokens = tokens.subspan(1);
      } else if (names_speaker || (labels && is_one_of(first, "orders order result move decision")) ||
                 (length <= 3 &&
                  is_one_of(first, "hi hello hey dear greetings ave salve thanks cheers regards")) ||
                 (length == 1 && pause != start.end() && pause->text == ")")) {
        tokens = tokens.subspan(length);
      } else {
        break;
      }
    }
    while (!tokens.empty() &&
           (tokens.back().kind == text::TokenKind::mark || is_one_of(tokens.back(), "thanks cheers")))
      tokens = tokens.first(tokens.size() - 1);
    return tokens;
  }

  /// The whole as one clause, or else each of its parts as one. Nothing unless every word is understood.
  [[nodiscard]] std::optional<std::vector<Clause>> clauses_of(Tokens tokens) const {
    if (tokens.size() > most_tokens) return std::nullopt;
    if (const auto whole = clause_of(*state_.pack, shape_of(names_, tokens))) return std::vector{*whole};
    std::vector<Clause> clauses;
    bool understood = true;
    const auto joins = [&](std::size_t at) { return is_one_of(tokens[at], ", and then &"); };
    for_each_run(
        tokens, [&](std::size_t at) { return joins(at) || joins(at - 1); },
        [&](Tokens part) {
          if (is_one_of(part.front(), ", and then &")) return;
          Shape shape = shape_of(names_, part);
          // "lost 3 and its general"
          if (!clauses.empty() && shape.words.size() == 1 && is_among(shape.words[0], "general camp")) {
            const Fact before = clauses.back().fact;
            const bool lost = before == Fact::lost || before == Fact::mounted ||
                              before == Fact::lost_general || before == Fact::lost_camp;
            shape = {.words = {lost ? "lost" : shape.words[0] == "camp" ? "took" : "killed", shape.words[0]}};
          }
          const auto clause = clause_of(*state_.pack, std::move(shape));
          understood = understood && clause && clause->sentence.twist != Twist::no &&
                       clause->sentence.twist != Twist::yes;
          if (clause) clauses.push_back(*clause);
        });
    return understood && !clauses.empty() ? std::optional(std::move(clauses)) : std::nullopt;
  }

  [[nodiscard]] text::Bearing bearing_of(Tokens tokens) const {
    using enum text::Bearing;
    const Shape shape = shape_of(names_, tokens);
    const auto has = [&](auto test) { return std::ranges::any_of(shape.words, test); };
    if (!state_.battles.empty() && (has(is_result_word) || !shape.numbers.empty())) return facts;
    const auto is_manner = [](const std::string& word) {
      return is_among(word,
                      "sea land overland via through capital territory supported unsupported pact alliance");
    };
    if (has(is_order_word) || has(is_manner)) return orders;
    return shape.names.empty() && shape.numbers.empty() && shape.stranger.empty() ? none : names;
  }

  /// As it was written, or else without its talk.
  [[nodiscard]] std::optional<std::vector<Clause>> understood(Tokens tokens, Tokens written) const {
    const bool question = std::ranges::count(written, "?", &text::Token::text) > 0;
    if (auto clauses = question ? std::nullopt : clauses_of(tokens)) return clauses;
    const text::Gist gist = text::gist_of(tokens, bearing_);
    if (gist.words.empty() || (question && text::gist_of(written, bearing_).asks)) return std::nullopt;
    auto clauses = clauses_of(gist.words);
    // "Can you confirm the result?" and "No, he's too strong" need plainer words before they act.
    const auto needs_plain_words = [&](const Clause& clause) {
      const Sentence& sentence = clause.sentence;
      return sentence.twist == Twist::yes || sentence.twist == Twist::no ||
             (question && sentence.order.verb == Verb::confirm);
    };
    return clauses && std::ranges::any_of(*clauses, needs_plain_words) ? std::nullopt : clauses;
  }

  /// Lines in lower case look like one wrapped sentence, and may be an order each.
  bool read_lines_apart(Tokens run) {
    std::vector<Tokens> lines;
    for_each_run(
        run, [&](std::size_t at) { return run[at].breaks > 0; }, [&](Tokens line) { lines.push_back(line); });
    if (lines.size() < 2) return false;
    std::vector<Tokens> wanted;
    bool has_order = false;
    for (const Tokens line : lines) {
      std::optional<NationId> unused;
      const Tokens words = trimmed(line, unused);
      if (words.empty() || understood(words, line) || withdrawal_in(names_, words)) {
        wanted.push_back(line);
        has_order = has_order || !words.empty();
      } else if (!has_order || !text::is_aside(words, bearing_) ||
                 (&line != &lines.back() && bearing_of(words) != text::Bearing::none)) {
        return false;
      }
    }
    for (const Tokens line : wanted) read_sentence(line);
    return true;
  }

  [[nodiscard]] std::string source_of(Tokens run) const {
    return std::string(text_.substr(run.front().begin, run.back().end - run.front().begin));
  }

  /// The last order of this text so far that passes a test, a result apart.
  template <class Test>
  Sentence* last_order(Test test) {
    for (std::size_t left = sentences_.size(); left > 0; --left) {
      Sentence& sentence = sentences_[left - 1];
      if (sentence.problem.empty() && sentence.warning.empty() && sentence.order.verb != Verb::report &&
          sentence.order.nation == speaker_ && test(sentence.order))
        return &sentence;
    }
    return nullptr;
  }

  static void take_back(Sentence& sentence) { sentence.warning = "You took this back, so it was not done."; }

  /// Only the writer's own, as another nation's is secret.
  [[nodiscard]] std::optional<Order> plan() const {
    return writer_ && speaker_ == writer_ ? state_[*writer_].round.plan : std::nullopt;
  }

  [[nodiscard]] std::string what_still_stands() const {
    if (!plan())
      return "Orders are carried out as they arrive, so what you sent still stands. The coordinator can undo "
             "a slip.";
    return fmt::format(R"(Your move "{}" still stands. To take it back, write "Cancel my move".)",
                       sentence_of(state_, *plan()));
  }

  /// Takes back the order that is named, from this text or else from the move that was said ahead.
  bool read_withdrawal(Tokens tokens, Tokens run) {
    const text::Gist gist = text::gist_of(tokens, bearing_);
    const auto withdrawal = withdrawal_in(names_, gist.words);
    if (!withdrawal || text::gist_of(run, bearing_).asks) return false;
    const Tokens rest = Tokens(gist.words).subspan(std::min(withdrawal->size + 1, gist.words.size()));
    const auto instead = rest.empty() ? std::optional(std::vector<Clause>{}) : clauses_of(rest);
    if (!instead) return false;
    const auto is_named = [&](const Order& order) { return withdrawal->is_of(*state_.pack, order); };
    if (Sentence* earlier = last_order(is_named)) {
      take_back(*earlier);
    } else if (understood(tokens, run) ||
               (withdrawal->forbids && instead->empty() && !(plan() && is_named(*plan())))) {
      return false;
    } else if (plan() && is_named(*plan())) {
      sentences_.push_back({.source = source_of(run), .order = {.verb = Verb::cancel, .nation = speaker_}});
    } else if (!withdrawal->forbids) {
      sentences_.push_back(
          {.source = source_of(run), .problem = "No such order is waiting. " + what_still_stands()});
    }
    take(*instead, source_of(run));
    return true;
  }

  /// "Make that Egypt": the last order again, with another name in it.
  bool read_other_name(Tokens words, const std::string& source) {
    const Shape shape = shape_of(names_, words);
    Sentence* last = last_order([](const Order&) { return true; });
    if (last == nullptr || shape.words != std::vector<std::string>{"@"}) return false;
    Sentence again = *last;
    const auto nation = state_.place(shape.names[0]).home_of;
    if (again.order.to.has_value() == again.order.other.has_value() || (again.order.other && !nation))
      return false;
    if (again.order.to) again.order.to = shape.names[0];
    if (again.order.other) again.order.other = nation;
    again.source.append(" ").append(source);
    take_back(*last);
    sentences_.push_back(std::move(again));
    return true;
  }

  /// Settles what a second thought does to the orders before it. Returns whether nothing is left to read.
  bool think_again(const text::Thought& thought) {
    using enum text::Afterthought;
    const std::string source = source_of(thought.written);
    if (thought.afterthought == retracts) {
      sentences_.push_back({.source = source, .problem = what_still_stands()});
      return false;
    }
    const auto clauses = thought.words.empty() ? std::nullopt : understood(thought.words, thought.words);
    if (thought.afterthought == qualifies && clauses) return false;
    if (thought.afterthought != qualifies && read_other_name(thought.words, source)) return true;
    if (thought.afterthought != qualifies && withdrawal_in(names_, thought.words)) return false;
    const bool of_result = bearing_of(thought.words) == text::Bearing::facts;
    if (thought.afterthought == amends && !clauses && !of_result &&
        bearing_of(thought.words) != text::Bearing::orders)
      return false;
    const Sentence* next = clauses ? &clauses->front().sentence : nullptr;
    const auto is_rival = [&](const Order& order) {
      return next != nullptr && (order.verb == next->order.verb ||
                                 facts_of(order.verb).answers == facts_of(next->order.verb).answers);
    };
    Sentence* earlier = of_result ? nullptr : last_order(is_rival);
    if (earlier == nullptr && !of_result && (thought.afterthought != amends || !clauses))
      earlier = last_order([](const Order&) { return true; });
    if (earlier != nullptr && thought.afterthought == qualifies) {
      earlier->problem = fmt::format(
          "{} leaves this in doubt, so nothing was done. An order cannot have a condition or a choice in it.",
          quoted_briefly(source));
      return true;
    }
    if (earlier != nullptr) {
      take_back(*earlier);
    } else if (results_.is_begun() && (of_result || !clauses)) {
      results_.spoil();
    } else if (thought.afterthought == withdraws && !clauses) {
      sentences_.push_back({.source = source, .problem = what_still_stands()});
      return true;
    }
    return false;
  }

  void read_thoughts(Tokens run) {
    for (const text::Thought& thought : text::thoughts_in(run)) {
      if (sentences_.size() > most_sentences) return;
      if (thought.afterthought == text::Afterthought::none || !think_again(thought))
        read_sentence(thought.words);
    }
  }

  void read_sentence(Tokens run) {
    if (sentences_.size() > most_sentences) return;
    const Tokens tokens = trimmed(run, speaker_);
    if (tokens.empty()) return;
    if (tokens.front().breaks > 0) run = run.subspan(static_cast<std::size_t>(tokens.data() - run.data()));
    if (tokens.size() <= most_tokens && read_withdrawal(tokens, run)) return;
    const bool question = std::ranges::count(run, "?", &text::Token::text) > 0;
    // Lines come before asides, so that a reason does not swallow the order on the next line.
    if ((question || !clauses_of(tokens)) && read_lines_apart(run)) return;
    if (const auto clauses = understood(tokens, run)) return take(*clauses, source_of(run));
    const text::Gist gist = text::gist_of(run, bearing_);
    explain(tokens.first(std::min(tokens.size(), most_tokens)), source_of(run), gist.asks,
            question && !gist.asks);
  }

  void take(const std::vector<Clause>& clauses, const std::string& source) {
    std::optional<NationId> subject;
    for (const Clause& clause : clauses) {
      if (clause.fact != Fact::none) {
        results_.add(clause, source, speaker_, subject);
        continue;
      }
      if (clause.subject) subject = clause.subject;
      Sentence& sentence = sentences_.emplace_back(clause.sentence);
      sentence.source = source;
      sentence.order.nation = subject ? subject : speaker_;
    }
  }

  /// What starts like an order is a problem. What only has an order's word in it is a remark, and gets a
  /// warning.
  void explain(Tokens tokens, const std::string& source, bool question, bool request) {
    const Shape shape = shape_of(names_, tokens);
    const auto has = [&](std::string_view list) {
      return std::ranges::any_of(shape.words, [&](const std::string& word) { return is_among(word, list); });
    };
    const auto verb = std::ranges::find_if(shape.words, is_order_word);
    const bool of_result =
        !state_.battles.empty() && !question && std::ranges::any_of(shape.words, is_result_word);
    if (verb == shape.words.end() && !has("army siege contingent") && !of_result) return;
    const bool leads =
        request ||
        std::all_of(shape.words.begin(), verb,
                    [](const std::string& word) { return is_among(word, "@ army do not dont wont no"); }) ||
        (!shape.words.empty() && shape.words.front() == "army");
    std::string why =
        R"(This was not understood as an order. Orders look like "Attack Syria", "Move to Illyria" or "Hold".)";
    if (of_result)
      why =
          R"(This was not understood. A result looks like "Roma won, Roma lost 2, Syria lost 4 and its general".)";
    if (!shape.stranger.empty())
      why = fmt::format("{} is not a place or a word that is known here. {}", quoted_briefly(shape.stranger),
                        why);
    if (text::has_mood(tokens, {text::Mood::condition, text::Mood::alternative, text::Mood::hedge}))
      why = "An order cannot have a condition or a choice in it, so nothing was done.";
    if (text::has_mood(tokens, {text::Mood::negation}))
      why = "This says what not to do, so nothing was done. Say what you do instead.";
    if (of_result) results_.spoil();
    Sentence& sentence = sentences_.emplace_back(Sentence{.source = source});
    if (question) {
      sentence.warning = "This is a question, so nothing was done.";
    } else if (leads || of_result) {
      sentence.problem = why;
    } else {
      sentence.warning = "This was taken for a remark, so nothing was done.";
    }
  }

  const text::Phrasebook& names_;
  const State& state_;
  std::string_view text_;
  std::optional<NationId> writer_;
  std::optional<NationId> speaker_;
  std::vector<Sentence> sentences_;
  ResultDrafts results_;
  const text::BearingOf bearing_ = [this](Tokens tokens) { return bearing_of(tokens); };
};

}  // namespace

Reader::Reader(const Pack& pack) {
  for (const PlaceId id : pack.places.ids()) {
    const text::Sense sense{.value = static_cast<int>(id.index)};
    names_.add(text::folded(pack.places[id].name), sense);
    for (const std::string& alias : pack.places[id].aliases) names_.add(text::folded(alias), sense);
  }
}

std::vector<Sentence> Reader::read(const State& state, std::optional<NationId> writer,
                                   std::string_view text) const {
  return Scribe(names_, state, writer, text).read();
}

}  // namespace cursus::rome_expands
