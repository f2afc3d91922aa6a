#include "mail/out/clients.hpp"

#include <sstream>

#include <fmt/core.h>

namespace cursus::testing {
namespace {

using Mail = render::Mail;
using Typed = const std::string&;

constexpr std::size_t unwrapped = 10'000;
constexpr const char* attribution = "On Mon, Jan 11, 2027 at 9:00 AM Mare Nostrum <orders@localhost> wrote:";
constexpr const char* html_attribution = "On 11 Jan 2027, Mare Nostrum &lt;orders@localhost&gt; wrote:";

std::string headers_of(const Mail& ours, const char* line_end) {
  return fmt::format(
      "From: Mare Nostrum{0}Sent: Monday, January 11, 2027 9:00 AM{0}To: Rome{0}Subject: {1}{0}", line_end,
      ours.subject);
}

std::string inside_body(const Mail& ours) {
  const std::size_t start = ours.html.find('>', ours.html.find("<body")) + 1;
  return ours.html.substr(start, ours.html.rfind("</body>") - start);
}

/// The text that a program makes of our HTML: a line for each block, and nothing of its tags.
std::string as_text(const Mail& ours) {
  std::string text;
  std::istringstream html(inside_body(ours));
  for (std::string words, tag; std::getline(html, words, '<') && std::getline(html, tag, '>');) {
    std::erase(words, '\n');
    text += words;
    if (tag == "/p" || tag.starts_with("/h") || tag == "/td" || tag == "/th") text += "\n\n";
    if (tag == "br") text += '\n';
  }
  for (const auto& [entity, letter] : {std::pair{"&nbsp;", " "}, std::pair{"&quot;", "\""}}) {
    for (auto at = text.find(entity); at != std::string::npos; at = text.find(entity, at))
      text.replace(at, 6, letter);
  }
  return text;
}

std::string without_edges(const std::string& text) {
  const std::size_t start = text.find('\n') + 1;
  return text.substr(start, text.rfind('\n', text.size() - 2) - start);
}

/// The answer stands after the paragraph that is halfway down.
std::string interleaved(const std::string& text, Typed typed, const std::string& prefix) {
  const std::size_t cut = text.find("\n\n", text.size() / 2) + 1;
  return fmt::format("{}\n{}\n\n{}", wrapped(text.substr(0, cut), 72, prefix), typed,
                     wrapped(text.substr(cut), 72, prefix));
}

template <class... Parts>
Reply plain(const Parts&... parts) {
  return {"text/plain", (std::string() + ... + parts)};
}

template <class... Parts>
Reply html(const Parts&... parts) {
  return {"text/html", (std::string("<html><body>") + ... + parts) + "</body></html>"};
}

std::vector<Client> plain_clients() {
  return {
      {"Gmail",
       [](const Mail& m, Typed t) {
         return plain(t, "\n\n", wrapped(attribution, 60), "\n", wrapped(m.text, 75, "> "));
       }},
      {"GmailFromHtml",
       [](const Mail& m, Typed t) {
         return plain(t, "\n\n", attribution, "\n\n", wrapped(as_text(m), 75, "> "));
       }},
      {"Outlook",
       [](const Mail& m, Typed t) {
         return plain(t, "\n\n________________________________\n", headers_of(m, "\n"), "\n", as_text(m));
       }},
      {"OldOutlook",
       [](const Mail& m, Typed t) {
         return plain(t, "\n\n-----Original Message-----\n", headers_of(m, "\n"), "\n", wrapped(m.text, 76));
       }},
      {"OutlookBreakingItsQuote",
       [](const Mail& m, Typed t) {
         return plain(t, "\n\n", wrapped(wrapped(m.text, unwrapped, "> "), 72));
       }},
      {"OutlookInterleaved",
       [](const Mail& m, Typed t) {
         return plain("See below.\n\n", headers_of(m, "\n"), "\n", interleaved(m.text, t, ""));
       }},
      {"Apple",
       [](const Mail& m, Typed t) {
         return plain(t, "\n\nSent from my iPhone\n\n> ", attribution, "\n> \n",
                      wrapped(m.text, unwrapped, "> "));
       }},
      {"Yahoo",
       [](const Mail& m, Typed t) { return plain(t, "\n    ", attribution, "  \n \n ", reflowed(m.text)); }},
      {"Aol",
       [](const Mail& m, Typed t) {
         return plain(t, "\n\nIn a message dated 1/11/2027 9:00:00 AM, orders@localhost writes:\n\n", m.text);
       }},
      {"ThunderbirdBelow",
       [](const Mail& m, Typed t) {
         return plain(attribution, "\n", wrapped(reflowed(m.text), 72, "> "), "\n", t, "\n");
       }},
      {"Interleaved",
       [](const Mail& m, Typed t) { return plain(attribution, "\n", interleaved(m.text, t, "> ")); }},
      {"QuotedTwice",
       [](const Mail& m, Typed t) { return plain(t, "\n\n", wrapped(wrapped(m.text, 72, "> "), 60, "> ")); }},
      {"Pasted", [](const Mail& m, Typed t) { return plain(t, "\n\n", m.text); }},
      {"PastedAbove", [](const Mail& m, Typed t) { return plain(m.text, "\n", t, "\n"); }},
      {"PastedWithoutItsEdges",
       [](const Mail& m, Typed t) { return plain(t, "\n\n", wrapped(without_edges(m.text), 40)); }},
      {"ReflowedWithoutItsEdges",
       [](const Mail& m, Typed t) {
         return plain(wrapped(reflowed(without_edges(m.text)), 55), "\n", t, "\n");
       }},
  };
}

std::vector<Client> html_clients() {
  return {
      {"GmailHtml",
       [](const Mail& m, Typed t) {
         return html("<div>", t, "</div><br><div class=\"gmail_quote\"><div class=\"gmail_attr\">",
                     html_attribution, "</div><blockquote>", inside_body(m), "</blockquote></div>");
       }},
      {"OutlookHtml",
       [](const Mail& m, Typed t) {
         return html("<div>", t, "</div><hr><div id=\"divRplyFwdMsg\">", headers_of(m, "<br>"), "</div><div>",
                     inside_body(m), "</div>");
       }},
      {"YahooHtml",
       [](const Mail& m, Typed t) {
         return html("<div>", t, "</div><div class=\"yahoo_quoted\"><div>", html_attribution, "</div><div>",
                     inside_body(m), "</div></div>");
       }},
      {"AppleHtmlBelow",
       [](const Mail& m, Typed t) {
         return html("<blockquote type=\"cite\">", html_attribution, inside_body(m), "</blockquote><div>", t,
                     "</div>");
       }},
      {"PastedHtml", [](const Mail& m, Typed t) { return html("<p>", t, "</p>", inside_body(m)); }},
      {"TextInHtml",
       [](const Mail& m, Typed t) { return html("<p>", t, "</p><div>", without_edges(m.text), "</div>"); }},
  };
}

}  // namespace

std::vector<Client> clients() {
  std::vector<Client> all = plain_clients();
  for (Client& client : html_clients()) all.push_back(std::move(client));
  return all;
}

std::vector<std::string> split_lines(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string wrapped(const std::string& text, std::size_t width, const std::string& prefix) {
  std::string result;
  for (std::string line : split_lines(text)) {
    while (line.size() > width) {
      std::size_t cut = line.rfind(' ', width);
      if (cut == std::string::npos || cut == 0) cut = line.find(' ', width);
      if (cut == std::string::npos) break;
      result.append(prefix).append(line, 0, cut).append("\n");
      line.erase(0, line.find_first_not_of(' ', cut));
    }
    result.append(prefix).append(line).append("\n");
  }
  return result;
}

std::string reflowed(const std::string& text) {
  std::string result = text;
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    if (text[at] == '\n' && text[at - 1] != '\n' && text[at + 1] != '\n') result[at] = ' ';
  }
  return result;
}

}  // namespace cursus::testing
