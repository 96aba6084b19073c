package figures

// applications are the figures of lessons 5 to 8.
var applications = []*Figure{}
