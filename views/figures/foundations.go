package figures

// foundations are the figures of lessons 1 to 4.
var foundations = []*Figure{}
