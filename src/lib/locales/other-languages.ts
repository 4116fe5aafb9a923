// The code and styles that every language but English needs.
import styles from './scripts.css?inline';

export { catalogueOf } from './catalogue-of';

document.head.appendChild(document.createElement('style')).textContent = styles;
