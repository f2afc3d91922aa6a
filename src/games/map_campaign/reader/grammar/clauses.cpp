#include <utility>

#include "games/map_campaign/reader/grammar/lookahead.hpp"

namespace cursus::map_campaign::reader {
namespace {

constexpr std::size_t most_phrases = 32;

class SentenceParser {
 public:
  SentenceParser(Words words, const Scene& scene) : cursor_(words), scene_(scene) {}

  Parse parse() {
    for (;;) {
      joint_ = skip_joints(cursor_, scene_);
      if (cursor_.done() || !step()) break;
    }
    Words unread = cursor_.rest();
    // "Army-1 will" and "if it wins" promise a verb.
    if (unread.empty() && !clause_.verb) unread = promise_;
    if (clause_.verb || !clause_.phrases.empty()) finish_clause();
    return {std::move(clauses_), unread};
  }

 private:
  bool step() {
    if (clause_.verb == Verb::evade && cursor_.take(Term::if_met)) return true;
    if (auto proviso = parse_proviso(cursor_, scene_)) return place(std::move(*proviso));
    if (is_whole() && opens_clause(cursor_, clause_, joint_, scene_)) {
      // With nothing between them, two lines are two sentences.
      const bool bare_line = joint_ == Joint::none && cursor_.peek().gap == Gap::line;
      if (bare_line && !(verb_follows(cursor_) && scene_.in_lower_case(cursor_.peek()))) return false;
      finish_clause();
      clause_.dependent = joint_ == Joint::none && verb_follows(cursor_);
      joint_ = Joint::none;
    }
    return (!clause_.verb && before_verb()) || phrase();
  }

  /// Whether the clause could end here.
  [[nodiscard]] bool is_whole() const {
    if (clause_.verb) return true;
    const bool goes = clause_.has_any(role::to | role::on | role::sake);
    const bool buys = clause_.has(role::direct, [](const Thing& thing) {
      return thing.noun >= Noun::army && thing.noun <= Noun::alliance;
    });
    const bool headed = clause_.has_any(role::subject | role::direct);
    return ((goes && headed) || buys) && joint_ != Joint::none;
  }

  void finish_clause() {
    if (!clause_.proviso) clause_.proviso = leading_;
    clauses_.push_back(std::exchange(clause_, {}));
    promise_ = {};
    urged_ = false;
  }

  /// A condition leads the clauses after it, or trails the one before.
  bool place(Proviso proviso) {
    Cursor ahead = cursor_;
    const Joint after = skip_joints(ahead, scene_);
    const bool complete = clause_.verb || clause_.has_any(role::to | role::on);
    const bool leads = !complete || proviso.otherwise ||
                       (!ahead.done() &&
                        (joint_ != Joint::none || after == Joint::none ||
                         (proviso.words[0].gap == Gap::line && !scene_.in_lower_case(proviso.words[0]))) &&
                        opens_clause(ahead, clause_, Joint::pause, scene_));
    if (leads && complete) finish_clause();
    const bool second = clause_.proviso || (leads ? !promise_.empty() && leading_
                                                  : leading_.has_value() && clauses_.size() == led_from_);
    if (second) {
      cursor_ = Cursor(Words(proviso.words.data(), proviso.words.size() + cursor_.rest().size()));
      return false;
    }
    proviso.leads = leads;
    if (leads) {
      promise_ = proviso.words;
      led_from_ = clauses_.size();
    }
    (leads ? leading_ : clause_.proviso) = std::move(proviso);
    return true;
  }

  bool before_verb() {
    const Word& word = cursor_.peek();
    if (take_urging() || take_verb()) return true;
    // "First" is no preamble in "First Army".
    if (word.is(Term::ordinal) && cursor_.peek(1).is_any({Term::force, Term::also})) return take_subject();
    if (clause_.phrases.empty() ? cursor_.take_any({Term::lead, Term::we}) : cursor_.take(Term::we))
      return true;
    if (word.is(Term::lead) && word.text.ends_with(" to")) return cursor_.take(Term::lead);
    // A modal or "is" before the subject makes a question.
    Cursor ahead = cursor_;
    if (ahead.take_any({Term::modal, Term::be}) ||
        (word.text == "to" && verb_follows(ahead) && ahead.take_role(role::to))) {
      if (clause_.phrases.empty() && !verb_follows(ahead) && !ahead.peek().is(Term::be)) return false;
      if (word.text == "was" || word.text == "were" || word.text.ends_with("been")) return false;
      clause_.passive = word.is(Term::be);
      if (!clause_.has(Noun::stand_in) && !clause_.has(Noun::deputy) && !clause_.passive)
        promise_ = ahead.since(cursor_);
      cursor_ = ahead;
      return true;
    }
    return take_subject();
  }

  /// "Have Army-1 attack", "I want Army-1 to attack".
  bool take_urging() {
    Cursor ahead = cursor_;
    if (!clause_.phrases.empty() || !ahead.take(Term::urge)) return false;
    Cursor force = ahead;
    const bool ordered = ahead.peek().is(Term::preposition, role::sake);
    if (ordered) force.advance();
    const std::vector<Mention> forces = parse_forces(force, scene_);
    if (forces.empty() || forces.front().owner.value_or(scene_.writer.value_or(FactionId{})) != scene_.writer)
      return false;
    if (ordered) ahead.advance();
    cursor_ = ahead;
    urged_ = true;
    return true;
  }

  bool take_verb() {
    const Word& word = cursor_.peek();
    const bool opens = clause_.phrases.empty();
    // "continues besieging"
    const bool goes_on =
        word.text.starts_with("continu") || word.text.starts_with("keep") || word.text.starts_with("start");
    if (goes_on && cursor_.peek(1).is(Term::verb) && cursor_.peek(1).text.ends_with("ing"))
      return cursor_.take(Term::verb);
    if (word.is(Term::card) && opens &&
        (cursor_.peek(1).is(Term::preposition) || cursor_.peek(1).is(Term::be)))
      return false;
    if (word.is(Term::preposition) && !opens && word.is(Term::verb)) return false;
    if (word.is(Term::noun, Noun::alliance) && opens && cursor_.peek(1).is(Term::colon)) return false;
    if (const auto verb = cursor_.take_value<Verb>(Term::verb)) {
      clause_.verb = verb;
      // "Syracuse concedes" is news, where "I concede Syracuse" is an order.
      for (Phrase& before : clause_.phrases) {
        if (verb == Verb::concede && before.role == role::direct) before.role = role::subject;
      }
      // "is attacking" is active, and "is put off" is not.
      clause_.passive = clause_.passive && !word.text.ends_with("ing") && word.is(Term::done);
      return true;
    }
    const bool of_result = word.is(Term::done, Verb::confirm) || clause_.has(Noun::result);
    if (!(clause_.passive || of_result || urged_) || !word.is(Term::done)) return false;
    clause_.verb = cursor_.take_value<Verb>(Term::done);
    clause_.passive = true;
    return true;
  }

  bool take_subject() {
    const bool has_subject = clause_.has_any(role::subject);
    if (has_subject && verb_follows(Cursor(cursor_.rest().subspan(1))) &&
        !cursor_.peek().is(Term::noun, Noun::each) && cursor_.take(Term::all))
      return true;
    if ((has_subject && joint_ == Joint::none) || clause_.has(Noun::alliance)) return false;
    Cursor ahead = cursor_;
    std::vector<Phrase> subject = parse_subject(ahead, scene_);
    if (subject.empty()) return false;
    cursor_ = ahead;
    // "Rome attacks Bruttium with Army-1" is "we attack".
    const Thing& first = subject.front().thing;
    if (first.faction && first.faction == scene_.writer && !has_subject) {
      Cursor verb = ahead;
      verb.skip({Term::colon, Term::comma, Term::dash, Term::be});
      if (verb_follows(verb) || ahead.peek().is(Term::colon)) return true;
    }
    std::ranges::move(subject, std::back_inserter(clause_.phrases));
    return true;
  }

  bool phrase() {
    Cursor ahead = cursor_;
    std::vector<Phrase> phrases = parse_phrase(ahead, scene_);
    if (phrases.empty()) return skip_aside();
    if (clause_.phrases.size() >= most_phrases) return false;
    if (!clause_.phrases.empty()) {
      const Phrase& last = clause_.phrases.back();
      Phrase& next = phrases.front();
      if (borrows_verb(clause_, next, joint_)) {
        const auto verb = clause_.verb;
        finish_clause();
        clause_.verb = verb;
      } else if (continues_list(last, next) && last.role != role::subject && last.role != role::from) {
        if (joint_ == Joint::none && !next.thing.force &&
            last.words.data() + last.words.size() == next.words.data() &&
            !(last.thing.faction && last.role == role::direct))
          return false;
        for (Phrase& item : phrases) item.listed = joint_ != Joint::none;
        for (Phrase& item : phrases)
          item.role = item.listed && item.role == role::direct ? last.role : item.role;
      }
    }
    cursor_ = ahead;
    std::ranges::move(phrases, std::back_inserter(clause_.phrases));
    return true;
  }

  /// The words that belong to a phrase further back: "2 Legions and a Cavalry behind".
  bool skip_aside() { return clause_.has_any(role::leaving) && cursor_.take(Term::behind); }

  Cursor cursor_;
  const Scene& scene_;
  std::vector<Clause> clauses_;
  Clause clause_;
  Joint joint_ = Joint::none;
  std::optional<Proviso> leading_;
  std::size_t led_from_ = 0;  ///< the first clause that `leading_` governs
  Words promise_;
  bool urged_ = false;
};

}  // namespace

Parse parse_sentence(Words words, const Scene& scene) { return SentenceParser(words, scene).parse(); }

}  // namespace cursus::map_campaign::reader
