#include "cursus/core/rewording.hpp"

#include <algorithm>
#include <initializer_list>

#include <fmt/core.h>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"

namespace cursus {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool is_gap(char letter) { return letter == ' ' || letter == '\n'; }

/// A letter or a digit. Two bytes of UTF-8 are an accented letter, and three a dash or a quotation mark.
bool is_in_a_word(std::string_view text, std::size_t at) {
  if (at >= text.size()) return false;
  if (at > 0 && is_continuation(text[at])) --at;
  const auto byte = static_cast<unsigned char>(text[at]);
  return is_small(lower_case(text[at])) || is_digit(text[at]) || (byte >= 0xC3U && byte <= 0xDFU);
}

/// Whether a stretch is whole words, and no part of an id or a key such as "rome/Army-1" or "games_cap".
bool stands_alone(std::string_view text, std::size_t begin, std::size_t end) {
  const char before = begin > 0 ? text[begin - 1] : ' ';
  const char after = end < text.size() ? text[end] : ' ';
  if (is_in_a_word(text, begin - 1) || is_in_a_word(text, end)) return false;
  if (before == '_' || before == '/' || (before == '-' && is_in_a_word(text, begin - 2))) return false;
  const bool goes_on = end + 1 < text.size() && is_small(text[end + 1]);
  return std::string_view("_/=[").find(after) == nowhere && !((after == '-' || after == '.') && goes_on);
}

/// The length of `spelling` at the start of `text`, or 0. The first letter may be a capital, and a space may
/// be a line break.
std::size_t length_at_start(std::string_view text, std::string_view spelling) {
  if (text.size() < spelling.size() || (text[0] != spelling[0] && lower_case(text[0]) != spelling[0]))
    return 0;
  const auto is_same = [](char wanted, char found) {
    return wanted == found || (wanted == ' ' && found == '\n');
  };
  return std::equal(spelling.begin() + 1, spelling.end(), text.begin() + 1, is_same) ? spelling.size() : 0;
}

/// Takes the last word off the end, in small letters. It is empty unless a gap follows it.
std::string take_last_word(std::string_view& text) {
  if (text.empty() || !is_gap(text.back())) return "";
  text.remove_suffix(1);
  std::string word;
  for (; is_in_a_word(text, text.size() - 1); text.remove_suffix(1))
    word.insert(word.begin(), lower_case(text.back()));
  return word;
}

/// "1 CU", "each new CU", "an enemy CU", but not "0-1 CU" or "a territory's RP".
bool counts_one(std::string_view before) {
  std::string word = take_last_word(before);
  if (is_one_of(word, {"new", "enemy", "rival", "more", "single", "further", "spare", "whole"}))
    word = take_last_word(before);
  if (word != "1") return is_one_of(word, {"a", "an", "one", "each", "every", "per", "another"});
  return before.size() < 2 || !is_digit(before[before.size() - 2]) || is_gap(before.back());
}

bool opens_a_sentence(std::string_view before) {
  if (before.ends_with("\n\n") || before.ends_with("\n- ") || before.ends_with("† ")) return true;
  const std::size_t last = before.find_last_not_of(" \n\"*");
  return last == nowhere || std::string_view(".!?|>#").find(before[last]) != nowhere;
}

/// By its sound: "an hour", "a unit", "an MP".
bool takes_an(std::string_view noun) {
  if (noun.size() > 1 && is_capital(noun[0]) && is_capital(noun[1]))
    return std::string_view("AEFHILMNORSX").find(noun[0]) != nowhere;
  const std::string word = lower_case(noun);
  const auto starts = [&](std::initializer_list<std::string_view> heads) {
    return std::ranges::any_of(heads, [&](std::string_view head) { return word.starts_with(head); });
  };
  if (starts({"hour", "hono", "heir"})) return true;
  if (starts({"uni", "use", "usu", "uti", "eu", "ewe", "one"})) return false;
  return starts(
      {"a", "e", "i", "o", "u", "à", "á", "â", "ä", "å", "æ", "è", "é", "í", "ó", "ö", "ø", "ü", "É"});
}

/// Also for the accented letters of western Europe, whose capitals lie 32 below them.
std::string with_capital(std::string word) {
  const bool accented = word.size() > 1 && word[0] == '\xC3' && static_cast<unsigned char>(word[1]) >= 0xA0U;
  if (accented) word[1] = static_cast<char>(word[1] - 32);
  return capitalised(std::move(word));
}

/// Mends the "a", "an" or "much" at the end of `text` to go before `noun`.
void agree_before(std::string& text, std::string_view noun, bool is_plural) {
  std::string_view rest = text;
  const std::string word = take_last_word(rest);
  if (word == "a" && takes_an(noun)) text.insert(rest.size() + 1, "n");
  if (word == "an" && !takes_an(noun)) text.erase(rest.size() + 1, 1);
  if (word == "much" && is_plural) text.replace(rest.size() + 1, 3, "any");
}

/// Takes a plural verb off the start of `rest`, and gives it in the singular.
std::string_view take_verb_for_one(std::string_view& rest) {
  using Verb = std::pair<std::string_view, std::string_view>;
  for (const auto& [many, one] : {Verb{" were ", " was"}, Verb{" are ", " is"}, Verb{" have ", " has"}}) {
    if (!rest.starts_with(many)) continue;
    rest.remove_prefix(many.size() - 1);
    return one;
  }
  return "";
}

std::string escaped_for_a_template(std::string_view word) {
  std::string safe;
  for (const char letter : word) {
    const bool is_markup = std::string_view("&<>\"{}").find(letter) != nowhere;
    safe += is_markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return safe;
}

void keep_stretch(std::vector<bool>& kept, std::size_t begin, std::size_t end) {
  std::fill(kept.begin() + static_cast<long>(begin), kept.begin() + static_cast<long>(end), true);
}

void keep_between(std::vector<bool>& kept, std::string_view text, std::string_view open,
                  std::string_view close) {
  for (std::size_t begin = text.find(open); begin != nowhere;) {
    const std::size_t end = text.find(close, begin + open.size());
    if (end == nowhere) return;
    keep_stretch(kept, begin, end + close.size());
    begin = text.find(open, end + close.size());
  }
}

/// A name is not kept in "Army-1", though a faction be called Army.
void keep_name(std::vector<bool>& kept, std::string_view text, std::string_view name) {
  for (std::size_t at = text.find(name); at != nowhere; at = text.find(name, at + 1)) {
    const std::size_t end = at + name.size();
    const bool numbered = end + 1 < text.size() && text[end] == '-' && is_digit(text[end + 1]);
    if (!is_in_a_word(text, at - 1) && !is_in_a_word(text, end) && !numbered) keep_stretch(kept, at, end);
  }
}

std::string with_single_spaces(std::string_view text) {
  std::string line;
  for (const char letter : text) {
    const bool is_blank = is_gap(letter) || letter == '\r' || letter == '\t';
    if (!is_blank || !line.ends_with(' ')) line += is_blank ? ' ' : letter;
  }
  return line;
}

/// A quotation may be cut short, and may hold quotation marks of its own.
void keep_quotations(std::vector<bool>& kept, std::string_view text, std::string_view typed) {
  if (typed.empty() || text.find('"') == nowhere) return;
  const std::string line = with_single_spaces(typed);
  for (std::size_t open = text.find('"'); open != nowhere; open = text.find('"', open + 1)) {
    for (std::size_t close = text.find('"', open + 1); close != nowhere; close = text.find('"', close + 1)) {
      std::string_view quotation = text.substr(open + 1, close - open - 1);
      if (quotation.ends_with("...")) quotation.remove_suffix(3);
      if (line.find(with_single_spaces(quotation)) == nowhere) break;
      keep_stretch(kept, open, close);
      open = close - 1;
    }
  }
}

}  // namespace

std::string initial_of(std::string_view word) {
  std::size_t size = std::min<std::size_t>(word.size(), 1);
  while (size < word.size() && is_continuation(word[size])) ++size;
  return with_capital(std::string(word.substr(0, size)));
}

Rewording::Rewording(const std::vector<Swap>& swaps, const std::vector<std::string>& names) {
  for (const auto& [from, to] : swaps) {
    if (from.one == from.many) {
      forms_.push_back({from.one, Number::either, to});
    } else {
      if (!from.one.empty()) forms_.push_back({from.one, Number::one, to});
      if (!from.many.empty()) forms_.push_back({from.many, Number::many, to});
    }
    signature_ += fmt::format("{}\n{}\n{}\n{}\n", from.one, from.many, to.one, to.many);
  }
  std::ranges::stable_sort(forms_, std::greater{}, [](const Form& form) { return form.spelling.size(); });
  // Few names hold one of the engine's words, and only those need be looked for.
  std::vector<std::string> at_risk;
  std::ranges::copy_if(names, std::back_inserter(at_risk),
                       [&](const std::string& name) { return changes(name); });
  names_ = std::move(at_risk);
  for (const std::string& name : names_) signature_ += name + '\n';
}

Rewording Rewording::keeping(const std::vector<std::string>& names) const {
  Rewording more = *this;
  for (const std::string& name : names) {
    if (!changes(name)) continue;
    more.names_.push_back(name);
    more.signature_ += name + '\n';
  }
  return more;
}

std::pair<const Rewording::Form*, std::size_t> Rewording::form_at(std::string_view source,
                                                                  std::size_t at) const {
  if (is_in_a_word(source, at - 1)) return {nullptr, 0};
  for (const Form& form : forms_) {
    const std::size_t size = length_at_start(source.substr(at), form.spelling);
    if (size > 0 && stands_alone(source, at, at + size)) return {&form, size};
  }
  return {nullptr, 0};
}

std::string Rewording::rewritten(std::string_view source, Kept kept, bool is_html) const {
  for (const std::string& name : names_) keep_name(kept, source, name);
  std::string text;
  text.reserve(source.size());
  for (std::size_t at = 0; at < source.size();) {
    const auto [form, size] = kept[at] ? std::pair<const Form*, std::size_t>() : form_at(source, at);
    if (form == nullptr || kept[at + size - 1]) {
      text += source[at++];
      continue;
    }
    const bool is_counted = form->number == Number::either;
    const bool is_one = is_counted ? counts_one(text) : form->number == Number::one;
    std::string noun = is_one ? form->to.one : form->to.many;
    if (is_capital(form->spelling[0]) ? opens_a_sentence(text) : is_capital(source[at]))
      noun = with_capital(std::move(noun));
    agree_before(text, noun, !is_one && form->to.one != form->to.many);
    text += is_html ? escaped_for_a_template(noun) : noun;

    std::string_view rest = source.substr(at + size);
    if (is_counted && is_one) text += take_verb_for_one(rest);
    // "the gods' favour", "the men's favour"
    const std::size_t mark = rest.starts_with('\'') ? 1 : rest.starts_with("’") ? 3 : 0;
    if (mark > 0 && form->number == Number::many && !noun.ends_with('s') && !is_in_a_word(rest, mark)) {
      text.append(rest.substr(0, mark)) += 's';
      rest.remove_prefix(mark);
    }
    at = source.size() - rest.size();
  }
  return text;
}

std::string Rewording::text(std::string_view source, const Typed& typed) const {
  Kept kept(source.size());
  for (const std::string& passage : typed.passages) {
    for (std::size_t at = source.find(passage); at != nowhere; at = source.find(passage, at + 1))
      keep_stretch(kept, at, at + passage.size());
  }
  keep_quotations(kept, source, typed.text);
  return rewritten(source, std::move(kept), false);
}

std::string Rewording::markdown(std::string_view source) const {
  Kept kept(source.size());
  keep_between(kept, source, "`", "`");
  keep_between(kept, source, "](", ")");
  keep_between(kept, source, "{#", "}");
  return rewritten(source, std::move(kept), false);
}

std::string Rewording::html(std::string_view source) const {
  Kept kept(source.size());
  keep_between(kept, source, "{{", "}}");
  // A partial is written {{>name}}, which ends no tag of HTML.
  bool in_tag = false;
  for (std::size_t at = 0; at < source.size(); ++at) {
    if (kept[at]) continue;
    in_tag = in_tag || source[at] == '<';
    kept[at] = in_tag;
    in_tag = in_tag && source[at] != '>';
  }
  return rewritten(source, std::move(kept), true);
}

Rewording::Noun Rewording::noun_for(std::string_view engines) const {
  const auto form = std::ranges::find(forms_, engines, &Form::spelling);
  return form != forms_.end() ? form->to : Noun{std::string(engines), std::string(engines)};
}

std::string Rewording::amount(long count, std::string_view many) const {
  const auto form = std::ranges::find_if(forms_, [&](const Form& any) { return any.to.many == many; });
  return fmt::format("{} {}", count,
                     count == 1 && form != forms_.end() ? std::string_view(form->to.one) : many);
}

}  // namespace cursus
