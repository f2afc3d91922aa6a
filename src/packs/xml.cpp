#include "packs/xml.hpp"

#include <exception>
#include <memory>

#include <expat.h>

namespace cursus::packs {
namespace {

constexpr int deepest_element = 100;

std::string_view without_prefix(std::string_view name) { return name.substr(name.find(':') + 1); }

struct Parsing {
  XML_Parser parser;
  const XmlHandlers& handlers;
  int depth = 0;
  bool stopped = false;
  std::exception_ptr thrown;

  void stop() {
    stopped = true;
    XML_StopParser(parser, XML_FALSE);
  }
};

/// An exception must not pass through Expat, which is C.
void within(void* state, const std::function<void(Parsing&)>& work) {
  Parsing& parsing = *static_cast<Parsing*>(state);
  try {
    if (!parsing.stopped) work(parsing);
  } catch (...) {
    parsing.thrown = std::current_exception();
    parsing.stop();
  }
}

}  // namespace

std::string_view Element::operator[](std::string_view attribute) const {
  for (const char* const* pair = attributes; *pair != nullptr; pair += 2) {
    if (without_prefix(pair[0]) == attribute) return pair[1];
  }
  return {};
}

bool read_xml(std::string_view xml, const XmlHandlers& handlers) {
  const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(XML_ParserCreate(nullptr),
                                                                            XML_ParserFree);
  Parsing state{parser.get(), handlers};
  XML_SetUserData(parser.get(), &state);
  XML_SetStartElementHandler(parser.get(), [](void* data, const char* name, const char** attributes) {
    within(data, [&](Parsing& parsing) {
      if (++parsing.depth > deepest_element) return parsing.stop();
      parsing.handlers.open({without_prefix(name), attributes});
    });
  });
  XML_SetEndElementHandler(parser.get(), [](void* data, const char* name) {
    within(data, [&](Parsing& parsing) {
      --parsing.depth;
      parsing.handlers.close(without_prefix(name));
    });
  });
  XML_SetCharacterDataHandler(parser.get(), [](void* data, const char* text, int size) {
    within(data, [&](Parsing& parsing) { parsing.handlers.text({text, static_cast<std::size_t>(size)}); });
  });
  XML_SetStartDoctypeDeclHandler(parser.get(), [](void* data, const char*, const char*, const char*, int) {
    static_cast<Parsing*>(data)->stop();
  });
  const XML_Status status = XML_Parse(parser.get(), xml.data(), static_cast<int>(xml.size()), XML_TRUE);
  if (state.thrown) std::rethrow_exception(state.thrown);
  return status == XML_STATUS_OK;
}

}  // namespace cursus::packs
