package term

import (
	"strconv"

	"example.com/dotcross/internal/words"
)

// TopicName returns a topic's name in a language. That of a teacher's own is as it was typed.
func TopicName(topic, language string) string {
	if topic == "" || topic == "general" { // problem.DefaultTopic, whose package marking may not import
		return words.Get(language, "term.no-topic")
	} else if name, ok := words.Lookup(language, "drill.topic-"+topic); ok {
		return name
	}
	return topic
}

// Rules returns, in a language, how the book's numbers were worked out.
func (b *Book) Rules(language string) []string {
	order := "term.rule-named"
	if b.Dated {
		order = "term.rule-dated"
	}
	return []string{
		words.Get(language, "term.rule-"+string(b.Rule)), words.Get(language, "term.rule-total"),
		words.Get(language, "term.rule-mastery", strconv.Itoa(Window)), words.Get(language, order),
	}
}
